BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE credentials (
	id INTEGER NOT NULL, 
	member VARCHAR(32) NOT NULL, 
	token_hash VARCHAR(64), 
	code_hash VARCHAR(64), 
	PRIMARY KEY (id), 
	FOREIGN KEY(member) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES(1,'86d2c96e760e819b','6beef1f75a763f0a2678bf6fd14027737348426de2cb8941994e7d228a4a4d25',NULL);
INSERT INTO "credentials" VALUES(4,'85c924c3597164c4','a48fe6182c62145efaff62dc7a1b9f17ea399f8fbdaece137f7c5ea544a7a925','f3a725434afdb02627f9034a1cb67c35f6e4d3804ac4c2d60432704eef6e496a');
INSERT INTO "credentials" VALUES(5,'3129903ac1d45597','4162a8f03813be49ff2fe5983e60f53c2d50b48c81161c43f04a225cec86f0cd','24ddb6c27074daa56f21524cc4ce66939982c0ac84fcf618bd5d5665f33d09aa');
INSERT INTO "credentials" VALUES(6,'9e826bd6f0a890ea',NULL,'fa54378926c4ffeed4f36ea4e8bbe8eab19070b2362f8c49a840004718a772a7');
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
INSERT INTO "events" VALUES('f5b165224a58b791',0,'move',NULL,'deal blue orange',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',1,'move',NULL,'deal blue yellow',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',2,'move',NULL,'deal green orange',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',3,'move',0,'roll',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',4,'move',NULL,'dice red red green',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',5,'reseat',2,'{"bot": "steady", "remote": false}',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',6,'moved',NULL,'fdc8c0388fe881c3',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',0,'move',NULL,'hide key C2',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',1,'move',NULL,'hide key B2',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',2,'move',NULL,'hide key F3',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',3,'move',NULL,'hide key F2',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',4,'move',NULL,'hide snack A1',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',5,'move',0,'draw',1001.0);
INSERT INTO "events" VALUES('fdc8c0388fe881c3',6,'move',NULL,'card ogre',1001.0);
CREATE TABLE members (
	id VARCHAR(32) NOT NULL, 
	party VARCHAR(32) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	name TEXT NOT NULL, 
	picture TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(party) REFERENCES parties (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('86d2c96e760e819b','b2b3f4d58d82ca63','host','','');
INSERT INTO "members" VALUES('85c924c3597164c4','b2b3f4d58d82ca63','guest','Oma','owl');
INSERT INTO "members" VALUES('3129903ac1d45597','b2b3f4d58d82ca63','guest','','');
INSERT INTO "members" VALUES('9e826bd6f0a890ea','b2b3f4d58d82ca63','guest','','');
CREATE TABLE parties (
	id VARCHAR(32) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	kept BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "parties" VALUES('b2b3f4d58d82ca63','fdc8c0388fe881c3',1001.0,0);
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
INSERT INTO "tables" VALUES('f5b165224a58b791','{"game": "throttle", "options": {"players": 3, "track": 9, "open_cards": false}, "seats": [{"name": "", "picture": "fox", "bot": null, "remote": false, "alias": "c1"}, {"name": "Oma", "picture": "owl", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','32rx2DA-Yc3Eu4bD0cQnEDw0TEGJ6y8e',1000.0,1001.0,1,0);
INSERT INTO "tables" VALUES('fdc8c0388fe881c3','{"game": "treasure", "options": {"players": 3, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Oma", "picture": "owl", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','oGYZcO8_bfAUje1-ijSIjTlsqzuA0n9Y',1001.0,1001.0,1,0);
CREATE TABLE "tickets" (
	id INTEGER NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	seats TEXT NOT NULL, 
	host BOOLEAN NOT NULL, 
	token_hash VARCHAR(64), 
	member VARCHAR(32), 
	lost VARCHAR(16), 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "tickets" VALUES(1,'f5b165224a58b791','[0]',1,NULL,'86d2c96e760e819b',NULL);
INSERT INTO "tickets" VALUES(2,'f5b165224a58b791','[1]',0,NULL,'85c924c3597164c4',NULL);
INSERT INTO "tickets" VALUES(3,'f5b165224a58b791','[2]',0,NULL,'3129903ac1d45597','robot');
INSERT INTO "tickets" VALUES(4,'fdc8c0388fe881c3','[0]',1,NULL,'86d2c96e760e819b',NULL);
INSERT INTO "tickets" VALUES(5,'fdc8c0388fe881c3','[1]',0,NULL,'85c924c3597164c4',NULL);
INSERT INTO "tickets" VALUES(6,'fdc8c0388fe881c3','[2]',0,NULL,'9e826bd6f0a890ea',NULL);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_revocations_at ON revocations (at);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE INDEX ix_tickets_member ON tickets (member);
CREATE INDEX ix_members_party ON members (party);
CREATE INDEX ix_credentials_member ON credentials (member);
CREATE UNIQUE INDEX ix_credentials_code_hash ON credentials (code_hash);
CREATE UNIQUE INDEX ix_credentials_token_hash ON credentials (token_hash);
COMMIT;
