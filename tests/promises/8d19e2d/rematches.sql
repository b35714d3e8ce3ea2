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
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',0,'move',NULL,'hide key B3',1003.0);
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',1,'move',NULL,'hide key E3',1003.0);
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',2,'move',NULL,'hide key B4',1003.0);
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',3,'move',NULL,'hide key E5',1003.0);
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',4,'move',NULL,'hide snack A4',1003.0);
INSERT INTO "events" VALUES('98364a2cd1d3fb5d',5,'onlookers',NULL,'',1003.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',0,'move',NULL,'hide key D4',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',1,'move',NULL,'hide key B1',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',2,'move',NULL,'hide key D2',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',3,'move',NULL,'hide key F5',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',4,'move',NULL,'hide snack D3',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',5,'onlookers',NULL,'',1002.0);
INSERT INTO "events" VALUES('a1ae6b96681c34f9',6,'rematch',NULL,'98364a2cd1d3fb5d',1003.0);
INSERT INTO "events" VALUES('b95dac64d892da5e',0,'move',NULL,'deal green orange',1003.0);
INSERT INTO "events" VALUES('b95dac64d892da5e',1,'move',NULL,'deal orange purple',1003.0);
INSERT INTO "events" VALUES('f5b165224a58b791',0,'move',NULL,'hide key F3',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',1,'move',NULL,'hide key D3',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',2,'move',NULL,'hide key A5',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',3,'move',NULL,'hide key F5',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',4,'move',NULL,'hide snack D1',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',5,'onlookers',NULL,'',1000.0);
INSERT INTO "events" VALUES('f5b165224a58b791',6,'rematch',NULL,'9e826bd6f0a890ea',1001.0);
CREATE TABLE revocations (
	hash VARCHAR(64) NOT NULL, 
	cause VARCHAR(16) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "revocations" VALUES('-y8cNHOTNo6M3PjI4lMD-7KJekcaz3KaY','replaced',1001.0);
INSERT INTO "revocations" VALUES('2f2fb65d5a003647d2f3aa816dd742e99f7e581d44b810afae4e57c4ea9e5afb','deleted',1003.0);
INSERT INTO "revocations" VALUES('-1pgiNGfPuXtC04ROaZ-yectC1XTymf2m','deleted',1003.0);
INSERT INTO "revocations" VALUES('fba2dfc1dc9cf9bdddb096a574ab9965bbfea4bd8eb4b4d72d955984f49dc075','deleted',1003.0);
INSERT INTO "revocations" VALUES('-rI3vcudpj32URdvWXssrcIUSYJ-WnDVF','deleted',1003.0);
INSERT INTO "revocations" VALUES('f5891e40a6520ea033168c9906ba9527decb745c28313b55b5aa17273c1f267f','deleted',1003.0);
INSERT INTO "revocations" VALUES('93c5069e42c9740adaee462cd72c66aeb25f5d197aca1402e4f141364ed7a328','deleted',1003.0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f5b165224a58b791','{"game": "treasure", "options": {"players": 5, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Oma", "picture": "owl", "bot": null, "remote": true}, {"name": "Opa", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','32rx2DA-Yc3Eu4bD0cQnEDw0TEGJ6y8e',1000.0,1001.0,0);
INSERT INTO "tables" VALUES('a1ae6b96681c34f9','{"game": "treasure", "options": {"players": 5, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Oma", "picture": "owl", "bot": null, "remote": true}, {"name": "Opa", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','xCTq4RYx1n_fZKDYpbTf8MVHWoG80rJk',1002.0,1003.0,0);
INSERT INTO "tables" VALUES('98364a2cd1d3fb5d','{"game": "treasure", "options": {"players": 5, "keys": 4, "keys_needed": 3, "snacks": 1, "ogre_cards": 10, "ogre_steps": 8, "straights": 9, "bends": 9, "forks": 9, "free_discard": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "Oma", "picture": "owl", "bot": null, "remote": true}, {"name": "Opa", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}, {"name": "", "picture": "", "bot": null, "remote": true}], "bot_delay": 0, "take_backs": true}','TxN-jNe5-uGnevqz2Eudxmsaq6xQsPu8',1003.0,1003.0,0);
INSERT INTO "tables" VALUES('b95dac64d892da5e','{"game": "throttle", "options": {"players": 2, "track": 9, "open_cards": false}, "seats": [{"name": "Ada", "picture": "", "bot": null, "remote": false}, {"name": "", "picture": "", "bot": "steady", "remote": false}], "bot_delay": 0, "take_backs": true}','_I1cfUOKlruGOZIHaF0leKz7IQvWyPtO',1003.0,1003.0,0);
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
INSERT INTO "tickets" VALUES(1,'f5b165224a58b791','[0]',1,'509b6726aee4217f9e4a9e6556da2904eecfa57a96aaf3b9e40cce4e19bf93ba',NULL);
INSERT INTO "tickets" VALUES(2,'f5b165224a58b791','[1]',0,'8fef19af304b3f8397fa73035faae18ae43714ebda56f5d71b59935af6868f06','ef14280f57cc9df583abf22e92516a21a1dd4cac7f337579d6077d5c38c0ddff');
INSERT INTO "tickets" VALUES(3,'f5b165224a58b791','[2]',0,'4de2a10baeaeb596c4b4bc6c5abb31e23ce7ff5a49a378f3d849d3a443d64d98','62b0336109bcdce93c631f7f680c4ea43e8300570299348d4463c10c17f6aa16');
INSERT INTO "tickets" VALUES(4,'f5b165224a58b791','[3]',0,NULL,NULL);
INSERT INTO "tickets" VALUES(5,'f5b165224a58b791','[4]',0,'dec9dcdebbe9a7fb2329f616c06b693d632815571c3494938e91c031a321bc31','047f44084866e9a49734c5886e078c84424604c83b6ef663cd765c96136439cf');
INSERT INTO "tickets" VALUES(6,'f5b165224a58b791','[]',0,'9c03bc9d53f627cc7a36f10a2f00fe154e15dbc53546e6593018e2b1b69fef44','a50f2ad4a24214aaaa23d220ebd19b60fd89bd907a8189d4e5253df81957fc00');
INSERT INTO "tickets" VALUES(14,'a1ae6b96681c34f9','[0]',1,'f7ce2f7de6aa8fcdcfb1add61f8e1fe994df6a2d2a5f70927f36b6a67807e4be','-470gDztNN2FqYn6AqUoj0gWfPRDPCYkV');
INSERT INTO "tickets" VALUES(15,'a1ae6b96681c34f9','[1]',0,'6c6a68f05e050677460ac9613fccc940a79050efe1293552eb3db4695c74efd5','-pTuImvwaB-kIFH9Y6S1x6dE_s7CkeM_7');
INSERT INTO "tickets" VALUES(16,'a1ae6b96681c34f9','[2]',0,NULL,NULL);
INSERT INTO "tickets" VALUES(17,'a1ae6b96681c34f9','[3]',0,NULL,NULL);
INSERT INTO "tickets" VALUES(18,'a1ae6b96681c34f9','[]',0,NULL,NULL);
INSERT INTO "tickets" VALUES(19,'a1ae6b96681c34f9','[4]',0,NULL,NULL);
INSERT INTO "tickets" VALUES(20,'98364a2cd1d3fb5d','[0]',1,'560df850eacdf0fa74dfc4b69b48fc175788f8695106a9541543c365bd288f63','-xdVg9doDNRI8Ph5mQIUJxvlw3WSl8PFQ');
INSERT INTO "tickets" VALUES(21,'98364a2cd1d3fb5d','[1]',0,NULL,'-xeipzQY1foS6qYmaxl2a4tLRFJHIVYZb');
INSERT INTO "tickets" VALUES(22,'98364a2cd1d3fb5d','[2]',0,NULL,'-phO5OTZS4tbCR3mdS1ncvCPylOPt8Zcc');
INSERT INTO "tickets" VALUES(23,'98364a2cd1d3fb5d','[3]',0,NULL,'d24bd069c1f58eacd9868d3f908a442d1c8919c479fb4dd7c4b095160be1cb48');
INSERT INTO "tickets" VALUES(24,'98364a2cd1d3fb5d','[]',0,NULL,'-coVzJNCtsnUiV2c7ctfyfROSHdSo03td');
INSERT INTO "tickets" VALUES(25,'98364a2cd1d3fb5d','[4]',0,NULL,'-dZjtRe3TAPocnUV9JKY04XRil6rGRr_L');
INSERT INTO "tickets" VALUES(26,'98364a2cd1d3fb5d','[1]',0,'fba2dfc1dc9cf9bdddb096a574ab9965bbfea4bd8eb4b4d72d955984f49dc075','-rI3vcudpj32URdvWXssrcIUSYJ-WnDVF');
INSERT INTO "tickets" VALUES(27,'98364a2cd1d3fb5d','[4]',0,'f5891e40a6520ea033168c9906ba9527decb745c28313b55b5aa17273c1f267f','93c5069e42c9740adaee462cd72c66aeb25f5d197aca1402e4f141364ed7a328');
INSERT INTO "tickets" VALUES(28,'b95dac64d892da5e','[0]',1,'aa952dd95bc092462e299ff871b587a230bec940244cac65dd736f578beafcfa',NULL);
CREATE INDEX ix_tables_changed_at ON tables (changed_at);
CREATE INDEX ix_tickets_table_id ON tickets (table_id);
CREATE UNIQUE INDEX ix_tickets_token_hash ON tickets (token_hash);
CREATE UNIQUE INDEX ix_tickets_code_hash ON tickets (code_hash);
CREATE INDEX ix_revocations_at ON revocations (at);
COMMIT;
