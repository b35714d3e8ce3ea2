"""QR codes."""


def qr_rows(text: str) -> list[str]:
    """Each row of modules, with "1" for a dark one. The light margin is left to whoever draws."""
    import segno  # here, so that an ordinary start does not wait for it

    # Any mask is valid, and choosing the best of eight takes most of the time.
    matrix = segno.make_qr(text, error="l", mask=2).matrix
    return ["".join(map(str, row)) for row in matrix]
