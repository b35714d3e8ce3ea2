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
INSERT INTO "events" VALUES('30901b064e853d2d',0,'move',NULL,'hide key B1',1.79820960312798166277e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',1,'move',NULL,'hide key A1',1.79820960312798166277e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',2,'move',NULL,'hide key C4',1.79820960312798166277e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',3,'move',NULL,'hide key D6',1.79820960312798166277e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',4,'move',NULL,'hide snack C3',1.79820960312798166277e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',5,'move',0,'draw',1.79820960317713975911e+09);
INSERT INTO "events" VALUES('30901b064e853d2d',6,'move',NULL,'card straight',1.79820960317713975911e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',0,'move',NULL,'deal red yellow',1.79820960262451219561e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',1,'move',NULL,'deal yellow orange',1.79820960262451219561e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',2,'move',NULL,'deal green orange',1.79820960262451219561e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',3,'move',NULL,'deal red purple',1.79820960262451219561e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',4,'onlookers',NULL,'',1.79820960269896936421e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',5,'move',0,'roll',1.79820960274271249767e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',6,'move',NULL,'dice blue green yellow',1.79820960274271249767e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',7,'move',0,'move blue',1.79820960277599382406e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',8,'take_back',0,'move blue',1.79820960280014848714e+09);
INSERT INTO "events" VALUES('73a9bef499bbf4dc',9,'reseat',3,'{"bot": "steady", "remote": false}',1.7982096028172211647e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',0,'move',NULL,'hide key E3',1.79820960283465242383e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',1,'move',NULL,'hide key F4',1.79820960283465242383e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',2,'move',NULL,'hide key E5',1.79820960283465242383e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',3,'move',NULL,'hide key D1',1.79820960283465242383e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',4,'move',NULL,'hide snack A1',1.79820960283465242383e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',5,'move',0,'draw',1.79820960286641931538e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',6,'move',NULL,'card ogre',1.79820960286641931538e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',7,'move',0,'ogre',1.79820960287975931167e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',8,'move',1,'draw',1.79820960289214563368e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',9,'move',NULL,'card bend',1.79820960289214563368e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',10,'move',1,'place A0 NE',1.79820960291603326795e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',11,'move',0,'draw',1.79820960292971086498e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',12,'move',NULL,'card ogre',1.79820960292971086498e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',13,'move',0,'ogre',1.79820960294318246837e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',14,'move',1,'draw',1.79820960295585680014e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',15,'move',NULL,'card straight',1.79820960295585680014e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',16,'move',1,'place B0 EW',1.79820960297115945815e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',17,'move',0,'draw',1.79820960298356294628e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',18,'move',NULL,'card bend',1.79820960298356294628e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',19,'move',0,'place C0 SW',1.79820960299704408645e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',20,'move',1,'draw',1.79820960300883340835e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',21,'move',NULL,'card fork',1.79820960300883340835e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',22,'move',1,'place C1 NES',1.79820960302290201184e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',23,'move',0,'draw',1.79820960304409646992e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',24,'move',NULL,'card straight',1.79820960304409646992e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',25,'move',0,'place D1 EW',1.79820960306033563618e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',26,'move',1,'draw',1798209603.07412);
INSERT INTO "events" VALUES('a0480377e97e8dee',27,'move',NULL,'card ogre',1798209603.07412);
INSERT INTO "events" VALUES('a0480377e97e8dee',28,'move',1,'ogre',1.79820960308732843394e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',29,'move',0,'draw',1798209603.10084);
INSERT INTO "events" VALUES('a0480377e97e8dee',30,'move',NULL,'card ogre',1798209603.10084);
INSERT INTO "events" VALUES('a0480377e97e8dee',31,'move',0,'ogre',1.79820960311538743971e+09);
INSERT INTO "events" VALUES('a0480377e97e8dee',32,'rematch',NULL,'30901b064e853d2d',1.79820960312796831125e+09);
CREATE TABLE revocations (
	hash VARCHAR(64) NOT NULL, 
	cause VARCHAR(16) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "revocations" VALUES('283bb9deef02e6843abfb538efa1eca70801bd8a701c3f98191e123496339247','deleted',1798209602.0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('73a9bef499bbf4dc','{"game": "throttle", "options": {"players": 4, "track": 3, "open_cards": false}, "seats": [{"name": "Zo\u00eb", "picture": "fox", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": "gentle", "remote": false}], "bot_delay": 1.6, "take_backs": true}','e9Kk8sivW9mfJnoO0xlyF90ruhU3Q25c',1.79820960262451219561e+09,1.7982096028172211647e+09,0);
INSERT INTO "tables" VALUES('a0480377e97e8dee','{"game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 4, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Ben", "picture": "", "bot": null, "remote": false}], "bot_delay": 0, "take_backs": false}','Mu6GUatPYuhvqEhhpsRxbFVQTOQzDlLi',1.79820960283465242383e+09,1.79820960312796831125e+09,1);
INSERT INTO "tables" VALUES('30901b064e853d2d','{"game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 4, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Ben", "picture": "", "bot": null, "remote": false}], "bot_delay": 0, "take_backs": false}','NZE8Ux5QcCyimf4i1EiagrAHnoJKvBRc',1.79820960312798166277e+09,1.79820960317713975911e+09,1);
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
INSERT INTO "tickets" VALUES(1,'73a9bef499bbf4dc','[0]',1,'5c1e04f78ad60005db48ae491694b0df5eb4c1fa3e456a9fdecd7a5382b7a790',NULL);
INSERT INTO "tickets" VALUES(2,'73a9bef499bbf4dc','[1]',0,'7e41375a58b4cfcf89e5f29cbc5bd5d698174f8276b2e9ad2a908fef41ff6a11','becffe0a491c0e8b13bf533cb6fd70d4634c944981968c8e78a62ab10e7ee654');
INSERT INTO "tickets" VALUES(3,'73a9bef499bbf4dc','[2]',0,NULL,'94abb4ff5ddabf7c2ad3db1f9018fd751d211a536d5b90dfa51d51a87229580d');
INSERT INTO "tickets" VALUES(4,'73a9bef499bbf4dc','[]',0,'91d9cd5e9a6fd8972e62618260317ea68a8438f9ec1ce35c27b35951d68ac562','e6b5cf84b37f8ef24640737b41e089597aa811e71cfef7878f7ed04e8af36669');
INSERT INTO "tickets" VALUES(5,'a0480377e97e8dee','[0, 1]',1,'4e1cb2d7d7087fac0b84be405f59d2387f266da91532004083ab33a27f778245',NULL);
INSERT INTO "tickets" VALUES(6,'30901b064e853d2d','[0, 1]',1,'5fb10b0bee7a06f4888d77a985b7f8557e3e48f4efba234f6e8008b950576e2a','-RSLM5bpk84xdzZdK--MOGvEA4EhYu4Qz');
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE UNIQUE INDEX ix_tickets_code_hash ON tickets (code_hash);
CREATE INDEX ix_revocations_at ON revocations (at);
COMMIT;
