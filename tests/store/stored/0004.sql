BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('3129903ac1d45597',0,'move',NULL,'hide key B1',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',1,'move',NULL,'hide key D3',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',2,'move',NULL,'hide key F5',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',3,'move',NULL,'hide key A6',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',4,'move',NULL,'hide snack C2',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',5,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',6,'move',NULL,'card ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',7,'move',0,'ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',8,'move',1,'draw',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',9,'move',NULL,'card ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',10,'move',1,'ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',11,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',12,'move',NULL,'card ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',13,'move',0,'ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',14,'move',1,'draw',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',15,'move',NULL,'card ogre',1798500000.0);
INSERT INTO "events" VALUES('3129903ac1d45597',16,'move',1,'ogre',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',0,'move',NULL,'hide key F3',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',1,'move',NULL,'hide key D3',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',2,'move',NULL,'hide key A5',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',3,'move',NULL,'hide key F5',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',4,'move',NULL,'hide snack D1',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',5,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',6,'move',NULL,'card fork',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',7,'alias',0,'c1',1798500000.0);
CREATE TABLE revocations (
	hash VARCHAR(64) NOT NULL, 
	cause VARCHAR(16) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, finished BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f5b165224a58b791','{"game": "treasure", "options": {"players": 3, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "", "picture": "owl", "bot": null, "remote": false, "alias": "c1"}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "pig", "bot": null, "remote": false, "alias": "c2"}], "bot_delay": 0, "take_backs": true}','32rx2DA-Yc3Eu4bD0cQnEDw0TEGJ6y8e',1798500000.0,1798500000.0,1,0);
INSERT INTO "tables" VALUES('3129903ac1d45597','{"from_record": true, "game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 4, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "", "picture": "", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": null, "remote": false}], "bot_delay": 0, "take_backs": true}','okL98R-PKxo588PmkxFDUdy-1Afj5rYF',1798500000.0,1798500000.0,1,1);
CREATE TABLE tickets (
	id INTEGER NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	seats TEXT NOT NULL, 
	host BOOLEAN NOT NULL, 
	token_hash VARCHAR(64), 
	code_hash VARCHAR(64), 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "tickets" VALUES(1,'f5b165224a58b791','[0, 2]',1,'509b6726aee4217f9e4a9e6556da2904eecfa57a96aaf3b9e40cce4e19bf93ba',NULL);
INSERT INTO "tickets" VALUES(2,'f5b165224a58b791','[1]',0,NULL,'ef14280f57cc9df583abf22e92516a21a1dd4cac7f337579d6077d5c38c0ddff');
INSERT INTO "tickets" VALUES(3,'3129903ac1d45597','[0, 1]',1,'1ed0e96de7b4a38d149e903cc3e49497a5e76c4d8daf0c137eb9843c713ceb74',NULL);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE UNIQUE INDEX ix_tickets_code_hash ON tickets (code_hash);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE INDEX ix_revocations_at ON revocations (at);
COMMIT;
