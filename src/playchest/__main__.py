from playchest.cli.main import main

main()
