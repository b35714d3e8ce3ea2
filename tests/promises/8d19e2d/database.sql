BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "events" VALUES('16c6e9c92d99bf35',0,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('16c6e9c92d99bf35',1,'move',NULL,'card fork',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',0,'move',NULL,'deal blue yellow',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',1,'move',NULL,'deal red blue',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',2,'move',0,'roll',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',3,'move',NULL,'dice red green yellow',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',4,'move',0,'move red',1798500000.0);
INSERT INTO "events" VALUES('1e029a8a3f415b02',5,'take_back',0,'move red',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',0,'move',NULL,'deal red blue',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',1,'move',NULL,'deal ? ?',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',2,'move',1,'roll',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',3,'move',NULL,'dice red green green',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',4,'move',1,'move red',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',5,'move',1,'roll',1798500000.0);
INSERT INTO "events" VALUES('2de50472433d2e44',6,'reveal',NULL,'1 deal green yellow',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',0,'move',NULL,'hide key A1',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',1,'move',NULL,'hide key A6',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',2,'move',NULL,'hide key B4',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',3,'move',NULL,'hide key F4',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',4,'move',NULL,'hide snack A2',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',5,'reseat',2,'{"bot": null, "remote": true}',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',6,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',7,'move',NULL,'card fork',1798500000.0);
INSERT INTO "events" VALUES('df111a3b3df245ad',8,'onlookers',NULL,'',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',0,'move',0,'draw',1798500000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',1,'move',NULL,'card fork',1798500000.0);
CREATE TABLE revocations (
	hash VARCHAR(64) NOT NULL, 
	cause VARCHAR(16) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "revocations" VALUES('cd5e904fb17abb5917f325fbca3318394ecb5f9133ab336b4203d76b85bf53dc','replaced',1798500000.0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f5b165224a58b791','{"position": {"paths": "A0 ES, B0 SW, B1 NS", "keys_at": "E2, C5, F6", "snacks_at": "D2", "snacks_held": "0", "ogre": "2", "put_aside": "bend", "turn": "0"}, "played_at": 1777802400.0, "game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Zo\u00eb", "picture": "owl", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": "steady", "remote": false}], "bot_delay": 60.0, "take_backs": true}','32rx2DA-Yc3Eu4bD0cQnEDw0TEGJ6y8e',1798500000.0,1798500000.0,1);
INSERT INTO "tables" VALUES('16c6e9c92d99bf35','{"position": {"paths": "A0 ES, B0 EW, C0 SW", "keys_at": "C5", "snacks_at": "B2", "snacks_held": "0", "ogre": "0", "put_aside": "ogre", "turn": "0"}, "game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "", "picture": "", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": null, "remote": false}], "bot_delay": 0, "take_backs": true}','jC4HGIIs5Hyox0EH5myw5LKz9NWNgspj',1798500000.0,1798500000.0,1);
INSERT INTO "tables" VALUES('2de50472433d2e44','{"position": {"cars": "red 4, blue 2, green 0, yellow 0, orange 0, purple 0", "turn": "1", "dice_left": "3"}, "entered_by_hand": true, "game": "throttle", "options": {"players": 2, "track": 9, "open_cards": false}, "seats": [{"name": "Ben", "picture": "", "bot": null, "remote": false}, {"name": "", "picture": "pig", "bot": null, "remote": false}], "bot_delay": 0, "take_backs": true}','_ti2uDV-RM0xKZA6wdRVl6JC_fEfjysa',1798500000.0,1798500000.0,1);
INSERT INTO "tables" VALUES('1e029a8a3f415b02','{"game": "throttle", "options": {"players": 2, "track": 4, "open_cards": false}, "seats": [{"name": "Ada", "picture": "fox", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": "gentle", "remote": false, "adapts": true}], "bot_delay": 60, "take_backs": true}','ShRs8NmKmOHPmZZh-We9r98OczdCDBP4',1798500000.0,1798500000.0,1);
INSERT INTO "tables" VALUES('df111a3b3df245ad','{"game": "treasure", "options": {"players": 3, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Zo\u00eb", "picture": "owl", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','qQgCOJp4zcKUkqh190rG86ogL0rZiS_t',1798500000.0,1798500000.0,1);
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
INSERT INTO "tickets" VALUES(1,'f5b165224a58b791','[0]',1,'43bf10fd7e80e1e2201856a669770349a8bbf33654a30724d1d6cf60d3f47ce0',NULL);
INSERT INTO "tickets" VALUES(2,'16c6e9c92d99bf35','[0, 1]',1,'4168a43b40d2ad27ab058bed623e7153e58cd3b88ecc21bf4026fa078f9ff4ae',NULL);
INSERT INTO "tickets" VALUES(3,'2de50472433d2e44','[0, 1]',1,'d24bd069c1f58eacd9868d3f908a442d1c8919c479fb4dd7c4b095160be1cb48',NULL);
INSERT INTO "tickets" VALUES(4,'1e029a8a3f415b02','[0]',1,'406703db111381607badd6868917c210b0447335a2139b57e63723c0b3f1d2bd',NULL);
INSERT INTO "tickets" VALUES(5,'df111a3b3df245ad','[0]',1,'4bcc6ec172ba3b141d940bcb7182f01e34e132f9ba4334ecc659ba68b3702a2a',NULL);
INSERT INTO "tickets" VALUES(6,'df111a3b3df245ad','[1]',0,'8f3e587c14f3e0bf5bbf43dc8d8a33ccb94356a7115fba9893e7d0ee5865ef68','5346ff4920f0dbd94c3e75aa5e039b81bd63dfd266ff3e8dd397b96f15a6a0bd');
INSERT INTO "tickets" VALUES(7,'df111a3b3df245ad','[2]',0,NULL,'36e646f35e2f01a789603cd3932f9d57e1eb286d3ee4e1e1af272e897cab085a');
INSERT INTO "tickets" VALUES(8,'df111a3b3df245ad','[]',0,'6316cba7421ed848dc7aa69736fa4ef099504524b7f4079364d809c3a6941bd4','9a68654e5ebb15c217c56db5011a4c56e824b6a3d703eb25944780c3fa71b310');
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE UNIQUE INDEX ix_tickets_code_hash ON tickets (code_hash);
CREATE INDEX ix_revocations_at ON revocations (at);
COMMIT;
