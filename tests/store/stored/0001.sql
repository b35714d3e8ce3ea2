BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "events" VALUES('b99e8306dda748a6',0,'move',NULL,'hide key B2',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',1,'move',NULL,'hide key D3',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',2,'move',NULL,'hide key A1',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',3,'move',NULL,'hide key D2',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',4,'move',NULL,'hide snack A4',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',5,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',6,'move',NULL,'card straight',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',7,'move',0,'place A0 NS',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',8,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',9,'move',NULL,'card bend',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',10,'move',1,'place A1 NE',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',11,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',12,'move',NULL,'card bend',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',13,'move',0,'place B1 SW',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',14,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',15,'move',NULL,'card straight',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',16,'move',1,'place B2 NS',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',17,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',18,'move',NULL,'card ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',19,'move',0,'ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',20,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',21,'move',NULL,'card fork',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',22,'move',1,'place B3 NES',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',23,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',24,'move',NULL,'card fork',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',25,'move',0,'place C3 ESW',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',26,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',27,'move',NULL,'card straight',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',28,'move',1,'place D3 EW',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',29,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',30,'move',NULL,'card ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',31,'move',0,'ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',32,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',33,'move',NULL,'card ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',34,'move',1,'ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',35,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',36,'move',NULL,'card straight',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',37,'move',0,'place E3 EW',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',38,'move',1,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',39,'move',NULL,'card bend',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',40,'move',1,'place F3 SW',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',41,'move',0,'draw',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',42,'move',NULL,'card ogre',1000.0);
INSERT INTO "events" VALUES('b99e8306dda748a6',43,'move',0,'ogre',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',0,'move',NULL,'deal blue orange',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',1,'move',NULL,'deal blue yellow',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',2,'move',NULL,'deal green orange',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',3,'move',0,'roll',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',4,'move',NULL,'dice red red green',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',5,'move',0,'move red',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',6,'take_back',0,'move red',1000.0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f5b165224a58b791','{"game": "throttle", "options": {"players": 3, "track": 9, "open_cards": false}, "seats": [{"name": "Zo\u00eb", "picture": "fox", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','32rx2DA-Yc3Eu4bD0cQnEDw0TEGJ6y8e',1000.0,1000.0);
INSERT INTO "tables" VALUES('b99e8306dda748a6','{"game": "treasure", "options": {"players": 2, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 4, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": "steady", "remote": false}], "bot_delay": 0, "take_backs": true}','HgKaij9BWwJKFGzw2YqY4c-ZlmH5Z72v',1000.0,1000.0);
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
INSERT INTO "tickets" VALUES(1,'f5b165224a58b791','[0]',1,'f3a725434afdb02627f9034a1cb67c35f6e4d3804ac4c2d60432704eef6e496a',NULL);
INSERT INTO "tickets" VALUES(2,'f5b165224a58b791','[1]',0,'5dc4e6a8ec97916920ca948f2d1a9f895e1db144c2f7f4baf1176b7467bb77f4','6beef1f75a763f0a2678bf6fd14027737348426de2cb8941994e7d228a4a4d25');
INSERT INTO "tickets" VALUES(3,'f5b165224a58b791','[2]',0,NULL,'0726107dd4a73f7719f674dc395d3d64b2d0ed6a98ba904a63bf74e8b9288831');
INSERT INTO "tickets" VALUES(4,'b99e8306dda748a6','[0]',1,'7b985d4f7587f27fb82ba52a5e1f1aeb977825f8b85dce955bddf45f83f17855',NULL);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE UNIQUE INDEX ix_tickets_code_hash ON tickets (code_hash);
COMMIT;
