BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE game_digests (
	game_id VARCHAR(32) NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_game_digests PRIMARY KEY (game_id), 
	CONSTRAINT fk_game_digests_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_digests" VALUES('0fe9b82acddcc02b13fd758054902ef9','{"feats": {"round": [144, ["a97c15e6eebb1820ca65074489f5dc4e"], 1, []], "hand": [82, ["74023248554caee73a2f00d863846e8e"], 1, ["own:Dragon", "7"]], "margin": [169, ["a97c15e6eebb1820ca65074489f5dc4e"], 1, []]}, "caught": {"74023248554caee73a2f00d863846e8e": {"hands": 1, "points": 82, "cards": {"own:Dragon": 1, "7": 1}}, "b6b234eee4a4490dac37cba356f64b7e": {"hands": 1, "points": 12, "cards": {}}, "0698c478e552b7fa690e7c74c0f4056f": {"hands": 1, "points": 50, "cards": {"wild": 1}}}}');
INSERT INTO "game_digests" VALUES('6f2ab469995b0d791ab059d21f3de9c4','{"feats": {"round": [9, ["a97c15e6eebb1820ca65074489f5dc4e"], 1, []], "hand": [9, ["74023248554caee73a2f00d863846e8e"], 1, []]}, "caught": {"74023248554caee73a2f00d863846e8e": {"hands": 1, "points": 9, "cards": {}}, "a97c15e6eebb1820ca65074489f5dc4e": {"hands": 1, "points": 9, "cards": {}}}}');
INSERT INTO "game_digests" VALUES('c4fcc123ad2007005bd97a895e7e688b','{"feats": {"margin": [1, ["a97c15e6eebb1820ca65074489f5dc4e"], 2, []]}, "caught": {}}');
INSERT INTO "game_digests" VALUES('54650ff467e94054a3c000a7fbd84fd2','{"feats": {}, "caught": {}}');
INSERT INTO "game_digests" VALUES('ac6c3079c05a402cbedf3c8c1dc27c1e','{"feats": {"margin": [282, ["a97c15e6eebb1820ca65074489f5dc4e"], 0, []]}, "caught": {}}');
INSERT INTO "game_digests" VALUES('4cbab353eb8f7beefcf1c27d09620170','{"feats": {"round": [30, ["57455046d430292d8d3b78a6dacf455b"], 1, []], "hand": [20, ["1469b30737199fe0d8992889015b5522"], 1, []], "margin": [10, ["57455046d430292d8d3b78a6dacf455b"], 1, []]}, "caught": {"406c0b7021e1829eb0c7d9eafc0b2882": {"hands": 1, "points": 10, "cards": {}}, "1469b30737199fe0d8992889015b5522": {"hands": 1, "points": 20, "cards": {}}}}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	method VARCHAR(16) NOT NULL, 
	rotating BOOLEAN NOT NULL, 
	knockout BOOLEAN NOT NULL, 
	deck VARCHAR(32) NOT NULL, 
	card_values JSON NOT NULL, 
	agreed_target INTEGER, 
	agreed_rounds INTEGER, 
	agreed_minutes INTEGER, 
	target INTEGER, 
	round_limit INTEGER, 
	deadline DATETIME, 
	ended_by_hand BOOLEAN NOT NULL, 
	dealer_id VARCHAR(32) NOT NULL, 
	open_round JSON, 
	cancelled_round_ids JSON NOT NULL, 
	rematch_id VARCHAR(32), 
	started_at DATETIME NOT NULL, 
	dating VARCHAR(16) NOT NULL, 
	origin VARCHAR, 
	deleted_at DATETIME, 
	finished BOOLEAN NOT NULL, 
	round_count INTEGER NOT NULL, 
	last_played_at DATETIME NOT NULL, cards JSON, tie_break JSON, dealer_chosen BOOLEAN DEFAULT 0 NOT NULL, ancestry VARCHAR DEFAULT '' NOT NULL, split_from VARCHAR(32), awards JSON, result JSON, moved_from DATETIME, changed_at DATETIME DEFAULT '2000-01-01 00:00:00.000000' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('0fe9b82acddcc02b13fd758054902ef9','3f6b440290705d6494221fdaf5d1cf87',2,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',150,NULL,NULL,150,NULL,NULL,0,'a97c15e6eebb1820ca65074489f5dc4e',NULL,'[]',NULL,'2026-12-25 16:31:45.355801','time',NULL,NULL,1,1,'2026-12-25 16:31:45.474509','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'1a287ef0',NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('62b24427f947dc40893dc044281b5555','3f6b440290705d6494221fdaf5d1cf87',3,'','','B-hand',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',500,NULL,NULL,500,NULL,NULL,0,'a97c15e6eebb1820ca65074489f5dc4e',NULL,'[]',NULL,'2026-12-25 16:31:45.518600','time',NULL,NULL,0,1,'2026-12-25 16:31:45.581613','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'1a287ef0',NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('6f2ab469995b0d791ab059d21f3de9c4','3f6b440290705d6494221fdaf5d1cf87',4,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',NULL,2,NULL,NULL,3,NULL,0,'74023248554caee73a2f00d863846e8e',NULL,'[]',NULL,'2026-12-25 16:31:45.654679','time',NULL,NULL,0,2,'2026-12-25 16:31:45.721600','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}','{"after": "8be8050e-6874-4147-b9c9-c7b6a58f950f", "target": null, "rounds": 2, "deadline": null, "ended_by_hand": false, "earlier": null}',0,'1a287ef0',NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('c51b5d75ae547e40b07b4cbb5567c760','3f6b440290705d6494221fdaf5d1cf87',1,'Cup · Heat 1 · Table 1','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',500,NULL,NULL,500,NULL,NULL,0,'cc2ee9519f29a5f8ca678f03920b43f4',NULL,'[]',NULL,'2026-12-25 16:31:45.841221','time',NULL,NULL,0,0,'2026-12-25 16:31:45.841221','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'1a287ef0',NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('b937df457731fb5c7d30b318fea8ba83','3f6b440290705d6494221fdaf5d1cf87',1,'Cup · Heat 1 · Table 2','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',500,NULL,NULL,500,NULL,NULL,0,'74b71861a6b5629f1fa88be37b505a42',NULL,'[]',NULL,'2026-12-25 16:31:45.841221','time',NULL,NULL,0,0,'2026-12-25 16:31:45.841221','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'1a287ef0',NULL,NULL,NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('c4fcc123ad2007005bd97a895e7e688b','3f6b440290705d6494221fdaf5d1cf87',3,'','','places',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',NULL,2,NULL,NULL,2,NULL,0,'74023248554caee73a2f00d863846e8e',NULL,'[]',NULL,'2026-12-30 05:47:00.606048','time',NULL,NULL,1,2,'2026-12-30 05:47:00.706528','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'d4031e3d 61b92a61 a4b97ff4',NULL,'[1, 2, 3, 4]',NULL,NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('54650ff467e94054a3c000a7fbd84fd2','3f6b440290705d6494221fdaf5d1cf87',1,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',500,NULL,NULL,500,NULL,NULL,0,'b6b234eee4a4490dac37cba356f64b7e',NULL,'[]',NULL,'2026-03-01 12:00:00.000000','day',NULL,NULL,1,0,'2026-03-01 12:00:00.000000','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'83c7d408',NULL,NULL,'{"winners": ["74023248554caee73a2f00d863846e8e"]}',NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('ac6c3079c05a402cbedf3c8c1dc27c1e','3f6b440290705d6494221fdaf5d1cf87',1,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',500,NULL,NULL,500,NULL,NULL,0,'b6b234eee4a4490dac37cba356f64b7e',NULL,'[]',NULL,'2026-03-01 12:00:00.000000','day',NULL,NULL,1,0,'2026-03-01 12:00:00.000000','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'2ed88c71',NULL,NULL,'{"totals": {"a97c15e6eebb1820ca65074489f5dc4e": 512, "74023248554caee73a2f00d863846e8e": 230, "b6b234eee4a4490dac37cba356f64b7e": -5}}',NULL,'2000-01-01 00:00:00.000000');
INSERT INTO "games" VALUES('63de9a50fc921671b9221ea83eeeeceb','3f6b440290705d6494221fdaf5d1cf87',3,'Cup · Heat 1 · Table 1','','B-hand',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',NULL,2,NULL,NULL,2,NULL,0,'f2fca183a693518c3f9cb74ffbd5edfe',NULL,'[]',NULL,'2026-12-30 08:30:16.407014','time',NULL,NULL,0,1,'2026-12-30 08:30:16.588942','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'c2a064db 30c93b89 00f1d01f',NULL,NULL,NULL,NULL,'2026-12-30 08:30:16.602354');
INSERT INTO "games" VALUES('4cbab353eb8f7beefcf1c27d09620170','3f6b440290705d6494221fdaf5d1cf87',4,'Cup · Heat 1 · Table 2','','B-hand',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50, "dragon": 75}}',NULL,2,NULL,NULL,2,NULL,0,'406c0b7021e1829eb0c7d9eafc0b2882',NULL,'[]',NULL,'2026-12-30 08:30:16.407013','time',NULL,NULL,0,1,'2026-12-30 08:30:16.639089','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}, {"code": "dragon", "name": "Dragon", "points": 75, "copies": null, "tone": "wild", "label": "Dra", "symbol": "", "own": true}]}}',NULL,0,'7417f4db a11259ce 6a4c04a5 5f7de613',NULL,NULL,NULL,NULL,'2026-12-30 08:30:16.755277');
CREATE TABLE groups (
	id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	watch_token VARCHAR(64) NOT NULL, 
	name VARCHAR NOT NULL, 
	is_home BOOLEAN, 
	card_values JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, cards JSON DEFAULT '{}' NOT NULL, adjustments JSON DEFAULT '[]' NOT NULL, revision VARCHAR(32) DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT uq_groups_is_home UNIQUE (is_home), 
	CONSTRAINT uq_groups_key UNIQUE ("key"), 
	CONSTRAINT uq_groups_watch_token UNIQUE (watch_token)
);
INSERT INTO "groups" VALUES('3f6b440290705d6494221fdaf5d1cf87','ef4b24335c8f0906f9db4bf0911c8f26','1d598553b442b25071f8ff7a48a2f20a','',1,'{}','2026-12-25 16:31:45.263880',NULL,'{"classic": {"light": {"own": [{"code": "dragon", "name": "Dragon", "points": 75}], "hidden": []}}}','[]','9847026a935ef993c770cdfc7292e743');
CREATE TABLE imported_games (
	import_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	mark VARCHAR(64) NOT NULL, 
	"before" JSON, 
	CONSTRAINT pk_imported_games PRIMARY KEY (import_id, game_id), 
	CONSTRAINT fk_imported_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE "imports" (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	game_count INTEGER NOT NULL, 
	sheet JSON, 
	changes JSON NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE participants (
	game_id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	team INTEGER, 
	start INTEGER NOT NULL, 
	presence VARCHAR(16) NOT NULL, 
	has_phone BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	rounds_played INTEGER NOT NULL, 
	rounds_won INTEGER NOT NULL, offer JSON, start_follows BOOLEAN DEFAULT 0 NOT NULL, took_part BOOLEAN DEFAULT 0 NOT NULL, came_last BOOLEAN DEFAULT 0 NOT NULL, points INTEGER DEFAULT '0' NOT NULL, rounds_scored INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_participants PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_participants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_participants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "participants" VALUES('0fe9b82acddcc02b13fd758054902ef9','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,169,1,1,1,1,NULL,0,1,0,169,1);
INSERT INTO "participants" VALUES('0fe9b82acddcc02b13fd758054902ef9','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,-10,4,0,1,0,NULL,0,1,1,-10,1);
INSERT INTO "participants" VALUES('0fe9b82acddcc02b13fd758054902ef9','b6b234eee4a4490dac37cba356f64b7e',2,NULL,0,'playing',0,0,2,0,1,0,NULL,0,1,0,0,1);
INSERT INTO "participants" VALUES('0fe9b82acddcc02b13fd758054902ef9','0698c478e552b7fa690e7c74c0f4056f',3,NULL,0,'playing',0,0,2,0,1,0,NULL,0,1,0,0,1);
INSERT INTO "participants" VALUES('62b24427f947dc40893dc044281b5555','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,0,1,0,1,1,NULL,0,1,0,0,1);
INSERT INTO "participants" VALUES('62b24427f947dc40893dc044281b5555','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,15,2,0,1,0,NULL,0,1,0,15,1);
INSERT INTO "participants" VALUES('62b24427f947dc40893dc044281b5555','b6b234eee4a4490dac37cba356f64b7e',2,NULL,15,'playing',0,15,2,0,0,0,'{"after": "fc0c39e0-9977-4818-8ba6-a0421aa207a4", "among": ["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e"], "target": null}',1,0,0,0,0);
INSERT INTO "participants" VALUES('6f2ab469995b0d791ab059d21f3de9c4','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,9,1,0,2,1,NULL,0,1,0,9,2);
INSERT INTO "participants" VALUES('6f2ab469995b0d791ab059d21f3de9c4','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,9,1,0,2,1,NULL,0,1,0,9,2);
INSERT INTO "participants" VALUES('c51b5d75ae547e40b07b4cbb5567c760','6469fe41b445cd5378dd2a4d1b745c12',0,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('c51b5d75ae547e40b07b4cbb5567c760','21477395d628e0745c55bccaa48492e1',1,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('c51b5d75ae547e40b07b4cbb5567c760','cc2ee9519f29a5f8ca678f03920b43f4',2,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('b937df457731fb5c7d30b318fea8ba83','582c9866d5b20d04d8ac456a504f8a79',0,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('b937df457731fb5c7d30b318fea8ba83','6311f20f51b881c70f485d30336447f3',1,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('b937df457731fb5c7d30b318fea8ba83','74b71861a6b5629f1fa88be37b505a42',2,NULL,0,'playing',0,0,1,0,0,0,NULL,0,0,0,0,0);
INSERT INTO "participants" VALUES('c4fcc123ad2007005bd97a895e7e688b','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,1,1,1,2,1,NULL,0,1,0,1,2);
INSERT INTO "participants" VALUES('c4fcc123ad2007005bd97a895e7e688b','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,4,4,0,2,0,NULL,0,1,1,4,2);
INSERT INTO "participants" VALUES('c4fcc123ad2007005bd97a895e7e688b','b6b234eee4a4490dac37cba356f64b7e',2,NULL,0,'playing',0,2,2,0,2,0,NULL,0,1,0,2,2);
INSERT INTO "participants" VALUES('c4fcc123ad2007005bd97a895e7e688b','0698c478e552b7fa690e7c74c0f4056f',3,NULL,0,'playing',0,3,3,0,2,0,NULL,0,1,0,3,2);
INSERT INTO "participants" VALUES('54650ff467e94054a3c000a7fbd84fd2','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,0,2,0,0,0,NULL,0,1,0,0,0);
INSERT INTO "participants" VALUES('54650ff467e94054a3c000a7fbd84fd2','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,0,1,1,0,0,NULL,0,1,0,0,0);
INSERT INTO "participants" VALUES('54650ff467e94054a3c000a7fbd84fd2','b6b234eee4a4490dac37cba356f64b7e',2,NULL,0,'playing',0,0,2,0,0,0,NULL,0,1,0,0,0);
INSERT INTO "participants" VALUES('ac6c3079c05a402cbedf3c8c1dc27c1e','a97c15e6eebb1820ca65074489f5dc4e',0,NULL,0,'playing',0,512,1,1,0,0,NULL,0,1,0,0,0);
INSERT INTO "participants" VALUES('ac6c3079c05a402cbedf3c8c1dc27c1e','74023248554caee73a2f00d863846e8e',1,NULL,0,'playing',0,230,2,0,0,0,NULL,0,1,0,0,0);
INSERT INTO "participants" VALUES('ac6c3079c05a402cbedf3c8c1dc27c1e','b6b234eee4a4490dac37cba356f64b7e',2,NULL,0,'playing',0,-5,3,0,0,0,NULL,0,1,1,0,0);
INSERT INTO "participants" VALUES('63de9a50fc921671b9221ea83eeeeceb','f8b17cb84ae4415602bd0a4ab0845a72',0,NULL,0,'playing',0,20,3,0,1,0,NULL,0,1,0,20,1);
INSERT INTO "participants" VALUES('63de9a50fc921671b9221ea83eeeeceb','76b2da78e5f05f09c8d2e07c55b1fb95',1,NULL,0,'playing',0,0,1,0,1,1,NULL,0,1,0,0,1);
INSERT INTO "participants" VALUES('63de9a50fc921671b9221ea83eeeeceb','37fbbf87732e508f4658b39628d213d6',2,NULL,0,'playing',0,10,2,0,1,0,NULL,0,1,0,10,1);
INSERT INTO "participants" VALUES('4cbab353eb8f7beefcf1c27d09620170','406c0b7021e1829eb0c7d9eafc0b2882',0,NULL,0,'left',0,10,3,0,1,0,NULL,0,1,0,10,1);
INSERT INTO "participants" VALUES('4cbab353eb8f7beefcf1c27d09620170','57455046d430292d8d3b78a6dacf455b',1,NULL,0,'playing',0,0,1,0,1,1,NULL,0,1,0,0,1);
INSERT INTO "participants" VALUES('4cbab353eb8f7beefcf1c27d09620170','1469b30737199fe0d8992889015b5522',2,NULL,0,'playing',0,20,2,0,1,0,NULL,0,1,0,20,1);
INSERT INTO "participants" VALUES('63de9a50fc921671b9221ea83eeeeceb','f2fca183a693518c3f9cb74ffbd5edfe',3,NULL,0,'playing',0,30,4,0,1,0,'{"after": null, "among": ["f8b17cb84ae4415602bd0a4ab0845a72", "76b2da78e5f05f09c8d2e07c55b1fb95", "37fbbf87732e508f4658b39628d213d6"], "target": null}',1,1,0,30,1);
CREATE TABLE players (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	colour INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, 
	former_ids JSON NOT NULL, former_names JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_group_id_name_key UNIQUE (group_id, name_key)
);
INSERT INTO "players" VALUES('a97c15e6eebb1820ca65074489f5dc4e','3f6b440290705d6494221fdaf5d1cf87','North','north',0,0,'[]','[]');
INSERT INTO "players" VALUES('74023248554caee73a2f00d863846e8e','3f6b440290705d6494221fdaf5d1cf87','East','east',1,0,'[]','[]');
INSERT INTO "players" VALUES('b6b234eee4a4490dac37cba356f64b7e','3f6b440290705d6494221fdaf5d1cf87','South','south',2,0,'[]','[]');
INSERT INTO "players" VALUES('0698c478e552b7fa690e7c74c0f4056f','3f6b440290705d6494221fdaf5d1cf87','West','west',3,0,'[]','[]');
INSERT INTO "players" VALUES('21477395d628e0745c55bccaa48492e1','3f6b440290705d6494221fdaf5d1cf87','Seat 1','seat 1',4,0,'[]','[]');
INSERT INTO "players" VALUES('6311f20f51b881c70f485d30336447f3','3f6b440290705d6494221fdaf5d1cf87','Seat 2','seat 2',5,0,'[]','[]');
INSERT INTO "players" VALUES('582c9866d5b20d04d8ac456a504f8a79','3f6b440290705d6494221fdaf5d1cf87','Seat 3','seat 3',6,0,'[]','[]');
INSERT INTO "players" VALUES('6469fe41b445cd5378dd2a4d1b745c12','3f6b440290705d6494221fdaf5d1cf87','Seat 4','seat 4',7,0,'[]','[]');
INSERT INTO "players" VALUES('74b71861a6b5629f1fa88be37b505a42','3f6b440290705d6494221fdaf5d1cf87','Seat 5','seat 5',8,0,'[]','[]');
INSERT INTO "players" VALUES('cc2ee9519f29a5f8ca678f03920b43f4','3f6b440290705d6494221fdaf5d1cf87','Seat 6','seat 6',9,0,'[]','[]');
INSERT INTO "players" VALUES('57455046d430292d8d3b78a6dacf455b','3f6b440290705d6494221fdaf5d1cf87','Player 001','player 001',0,0,'[]','[]');
INSERT INTO "players" VALUES('406c0b7021e1829eb0c7d9eafc0b2882','3f6b440290705d6494221fdaf5d1cf87','Player 002','player 002',1,0,'[]','[]');
INSERT INTO "players" VALUES('1469b30737199fe0d8992889015b5522','3f6b440290705d6494221fdaf5d1cf87','Player 003','player 003',2,0,'[]','[]');
INSERT INTO "players" VALUES('76b2da78e5f05f09c8d2e07c55b1fb95','3f6b440290705d6494221fdaf5d1cf87','Player 004','player 004',3,0,'[]','[]');
INSERT INTO "players" VALUES('37fbbf87732e508f4658b39628d213d6','3f6b440290705d6494221fdaf5d1cf87','Player 005','player 005',4,0,'[]','[]');
INSERT INTO "players" VALUES('f8b17cb84ae4415602bd0a4ab0845a72','3f6b440290705d6494221fdaf5d1cf87','Player 006','player 006',5,0,'[]','[]');
INSERT INTO "players" VALUES('f2fca183a693518c3f9cb74ffbd5edfe','3f6b440290705d6494221fdaf5d1cf87','Player 007','player 007',6,0,'[]','[]');
CREATE TABLE receipts (
	group_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	request VARCHAR(16) NOT NULL, 
	subject_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (group_id, "key"), 
	CONSTRAINT fk_receipts_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('3f6b440290705d6494221fdaf5d1cf87','join-1','4dea30c23b5c3306','62b24427f947dc40893dc044281b5555');
CREATE TABLE rounds (
	game_id VARCHAR(32) NOT NULL, 
	id VARCHAR(36) NOT NULL, 
	position INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	seats JSON NOT NULL, 
	resting JSON NOT NULL, 
	dealer_id VARCHAR(32), 
	out_id VARCHAR(32), 
	side VARCHAR(16), 
	hands JSON NOT NULL, 
	pile JSON, 
	entered_at DATETIME NOT NULL, 
	deleted_at DATETIME, adjustments JSON, circle JSON, dealer_chosen BOOLEAN DEFAULT 0 NOT NULL, finishing_order JSON, nobody_out BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_rounds_game_id_position UNIQUE (game_id, position)
);
INSERT INTO "rounds" VALUES('0fe9b82acddcc02b13fd758054902ef9','6f1f65d0-a8ea-4f0d-9ce6-656ab932da2b',1,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e", "b6b234eee4a4490dac37cba356f64b7e", "0698c478e552b7fa690e7c74c0f4056f"]','[]','0698c478e552b7fa690e7c74c0f4056f','a97c15e6eebb1820ca65074489f5dc4e',NULL,'{"74023248554caee73a2f00d863846e8e": {"cards": ["dragon", "7"]}, "b6b234eee4a4490dac37cba356f64b7e": {"cards": [], "loose": 12}, "0698c478e552b7fa690e7c74c0f4056f": {"cards": ["wild"]}}',NULL,'2026-12-25 16:31:45.474509',NULL,'[{"player": "74023248554caee73a2f00d863846e8e", "points": -10, "reason": "Forgot UNO"}, {"player": "a97c15e6eebb1820ca65074489f5dc4e", "points": 25, "reason": ""}]',NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('62b24427f947dc40893dc044281b5555','fc0c39e0-9977-4818-8ba6-a0421aa207a4',1,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e"]','[]','74023248554caee73a2f00d863846e8e','a97c15e6eebb1820ca65074489f5dc4e',NULL,'{"74023248554caee73a2f00d863846e8e": {"cards": [], "loose": 15}}',NULL,'2026-12-25 16:31:45.581613',NULL,NULL,NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('6f2ab469995b0d791ab059d21f3de9c4','021d6334-64ee-4dbf-9b76-0ec70cb5b774',1,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e"]','[]','74023248554caee73a2f00d863846e8e','a97c15e6eebb1820ca65074489f5dc4e',NULL,'{"74023248554caee73a2f00d863846e8e": {"cards": [], "loose": 9}}',NULL,'2026-12-25 16:31:45.686301',NULL,NULL,NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('6f2ab469995b0d791ab059d21f3de9c4','8be8050e-6874-4147-b9c9-c7b6a58f950f',2,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e"]','[]','a97c15e6eebb1820ca65074489f5dc4e','74023248554caee73a2f00d863846e8e',NULL,'{"a97c15e6eebb1820ca65074489f5dc4e": {"cards": [], "loose": 9}}',NULL,'2026-12-25 16:31:45.721600',NULL,NULL,NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('c4fcc123ad2007005bd97a895e7e688b','dbc28af4-0e65-43bf-a328-55879ce67bfd',1,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e", "b6b234eee4a4490dac37cba356f64b7e", "0698c478e552b7fa690e7c74c0f4056f"]','[]','0698c478e552b7fa690e7c74c0f4056f','a97c15e6eebb1820ca65074489f5dc4e',NULL,'{}',NULL,'2026-12-30 05:47:00.683528',NULL,NULL,NULL,0,'["a97c15e6eebb1820ca65074489f5dc4e", "b6b234eee4a4490dac37cba356f64b7e", "0698c478e552b7fa690e7c74c0f4056f"]',0);
INSERT INTO "rounds" VALUES('c4fcc123ad2007005bd97a895e7e688b','95091f22-1566-488a-9b1e-9f8cd748e2a2',2,1,'["a97c15e6eebb1820ca65074489f5dc4e", "74023248554caee73a2f00d863846e8e", "b6b234eee4a4490dac37cba356f64b7e", "0698c478e552b7fa690e7c74c0f4056f"]','[]','a97c15e6eebb1820ca65074489f5dc4e',NULL,NULL,'{}',NULL,'2026-12-30 05:47:00.706528',NULL,NULL,NULL,0,NULL,1);
INSERT INTO "rounds" VALUES('63de9a50fc921671b9221ea83eeeeceb','166d7e93-ddb4-42d8-99ac-40d9f3a95ed5',1,1,'["f8b17cb84ae4415602bd0a4ab0845a72", "76b2da78e5f05f09c8d2e07c55b1fb95", "37fbbf87732e508f4658b39628d213d6", "f2fca183a693518c3f9cb74ffbd5edfe"]','[]','37fbbf87732e508f4658b39628d213d6','76b2da78e5f05f09c8d2e07c55b1fb95',NULL,'{"f8b17cb84ae4415602bd0a4ab0845a72": {"cards": [], "loose": 20}, "37fbbf87732e508f4658b39628d213d6": {"cards": [], "loose": 10}, "f2fca183a693518c3f9cb74ffbd5edfe": {"cards": [], "loose": 30}}',NULL,'2026-12-30 08:30:16.588942',NULL,NULL,NULL,0,NULL,0);
INSERT INTO "rounds" VALUES('4cbab353eb8f7beefcf1c27d09620170','9a6121ee-5014-4b35-927f-bf27d3228542',1,1,'["406c0b7021e1829eb0c7d9eafc0b2882", "57455046d430292d8d3b78a6dacf455b", "1469b30737199fe0d8992889015b5522"]','[]','1469b30737199fe0d8992889015b5522','57455046d430292d8d3b78a6dacf455b',NULL,'{"406c0b7021e1829eb0c7d9eafc0b2882": {"cards": [], "loose": 10}, "1469b30737199fe0d8992889015b5522": {"cards": [], "loose": 20}}',NULL,'2026-12-30 08:30:16.639089',NULL,NULL,NULL,0,NULL,0);
CREATE TABLE seasons (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	ranking VARCHAR(16) NOT NULL, 
	zone VARCHAR(64) NOT NULL, 
	deleted_at DATETIME, 
	CONSTRAINT pk_seasons PRIMARY KEY (id), 
	CONSTRAINT fk_seasons_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "seasons" VALUES('9273d4abc123c9ac37d8dfeb3877d88f','3f6b440290705d6494221fdaf5d1cf87','Winter','2026-12-01','2027-02-28','wins','UTC',NULL);
CREATE TABLE tournament_entrants (
	tournament_id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	position INTEGER NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT pk_tournament_entrants PRIMARY KEY (tournament_id, player_id), 
	CONSTRAINT fk_tournament_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tournament_entrants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','21477395d628e0745c55bccaa48492e1',0,0);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','6311f20f51b881c70f485d30336447f3',1,0);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','582c9866d5b20d04d8ac456a504f8a79',2,0);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','6469fe41b445cd5378dd2a4d1b745c12',3,0);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','74b71861a6b5629f1fa88be37b505a42',4,0);
INSERT INTO "tournament_entrants" VALUES('ca08b86cb200b70123d23bff7b237574','cc2ee9519f29a5f8ca678f03920b43f4',5,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','57455046d430292d8d3b78a6dacf455b',0,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','406c0b7021e1829eb0c7d9eafc0b2882',1,1);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','1469b30737199fe0d8992889015b5522',2,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','76b2da78e5f05f09c8d2e07c55b1fb95',3,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','37fbbf87732e508f4658b39628d213d6',4,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','f8b17cb84ae4415602bd0a4ab0845a72',5,0);
INSERT INTO "tournament_entrants" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','f2fca183a693518c3f9cb74ffbd5edfe',6,0);
CREATE TABLE tournament_heats (
	tournament_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	final BOOLEAN NOT NULL, 
	present JSON NOT NULL, 
	lot JSON NOT NULL, 
	kept_despite JSON NOT NULL, 
	deadline DATETIME, 
	CONSTRAINT pk_tournament_heats PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_tournament_heats_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_heats" VALUES('ca08b86cb200b70123d23bff7b237574',1,0,'["21477395d628e0745c55bccaa48492e1", "6311f20f51b881c70f485d30336447f3", "582c9866d5b20d04d8ac456a504f8a79", "6469fe41b445cd5378dd2a4d1b745c12", "74b71861a6b5629f1fa88be37b505a42", "cc2ee9519f29a5f8ca678f03920b43f4"]','[]','[]',NULL);
INSERT INTO "tournament_heats" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3',1,0,'["57455046d430292d8d3b78a6dacf455b", "406c0b7021e1829eb0c7d9eafc0b2882", "1469b30737199fe0d8992889015b5522", "76b2da78e5f05f09c8d2e07c55b1fb95", "37fbbf87732e508f4658b39628d213d6", "f8b17cb84ae4415602bd0a4ab0845a72"]','[]','[]',NULL);
CREATE TABLE tournament_tables (
	tournament_id VARCHAR(32) NOT NULL, 
	heat INTEGER NOT NULL, 
	playoff INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seats JSON NOT NULL, 
	game_id VARCHAR(32), 
	token VARCHAR(64) NOT NULL, arrivals JSON DEFAULT '{}' NOT NULL, excused JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_tournament_tables PRIMARY KEY (tournament_id, heat, playoff, number), 
	CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tournament_tables_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL, 
	CONSTRAINT uq_tournament_tables_game_id UNIQUE (game_id), 
	CONSTRAINT uq_tournament_tables_token UNIQUE (token)
);
INSERT INTO "tournament_tables" VALUES('ca08b86cb200b70123d23bff7b237574',1,0,1,'["6469fe41b445cd5378dd2a4d1b745c12", "21477395d628e0745c55bccaa48492e1", "cc2ee9519f29a5f8ca678f03920b43f4"]','c51b5d75ae547e40b07b4cbb5567c760','5a7a6f33e31bb63f262911c98e83841b','{}','[]');
INSERT INTO "tournament_tables" VALUES('ca08b86cb200b70123d23bff7b237574',1,0,2,'["582c9866d5b20d04d8ac456a504f8a79", "6311f20f51b881c70f485d30336447f3", "74b71861a6b5629f1fa88be37b505a42"]','b937df457731fb5c7d30b318fea8ba83','5e8ab5da38d0fa64043d7f33f9d6a421','{}','[]');
INSERT INTO "tournament_tables" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3',1,0,1,'["f8b17cb84ae4415602bd0a4ab0845a72", "76b2da78e5f05f09c8d2e07c55b1fb95", "37fbbf87732e508f4658b39628d213d6"]','63de9a50fc921671b9221ea83eeeeceb','cf923b116217022b3496235f8e94088e','{"f2fca183a693518c3f9cb74ffbd5edfe": {"turn": 1, "was": "stranger"}}','[]');
INSERT INTO "tournament_tables" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3',1,0,2,'["406c0b7021e1829eb0c7d9eafc0b2882", "57455046d430292d8d3b78a6dacf455b", "1469b30737199fe0d8992889015b5522"]','4cbab353eb8f7beefcf1c27d09620170','eada1daaa57f1a4261ff012f1d50819d','{}','["406c0b7021e1829eb0c7d9eafc0b2882"]');
CREATE TABLE tournaments (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	origin VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	table_size INTEGER NOT NULL, 
	heat_count INTEGER NOT NULL, 
	finalists INTEGER NOT NULL, 
	advancing INTEGER NOT NULL, 
	game JSON NOT NULL, 
	seed VARCHAR(32) NOT NULL, 
	started_at DATETIME NOT NULL, 
	deleted_at DATETIME, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES('ca08b86cb200b70123d23bff7b237574','3f6b440290705d6494221fdaf5d1cf87','ca08b86cb200b70123d23bff7b237574',1,'Cup','knockout',3,0,0,1,'{"method": "A", "deck": "classic", "end": null, "rotating": false, "knockout": false}','c2ef752146fe066c817eceb8cd2a8b0e','2026-12-25 16:31:45.812310',NULL);
INSERT INTO "tournaments" VALUES('751d4c39a13fe0367e0bc10fa9bad8e3','3f6b440290705d6494221fdaf5d1cf87','751d4c39a13fe0367e0bc10fa9bad8e3',3,'Cup','league',4,3,4,0,'{"method": "B-hand", "deck": "classic", "end": {"target": null, "rounds": 2, "minutes": null}, "rotating": false, "knockout": false, "awards": null}','213f0d7cc44de0562099d26c928293b0','2026-12-30 08:30:16.382947',NULL);
CREATE INDEX ix_games_group_id_finished_started_at ON games (group_id, finished, started_at);
CREATE INDEX ix_games_group_id_origin ON games (group_id, origin);
CREATE INDEX ix_games_group_id_started_at_id ON games (group_id, started_at, id);
CREATE INDEX ix_participants_player_id ON participants (player_id);
CREATE INDEX ix_games_group_id_dating_started_at_id ON games (group_id, dating, started_at, id);
CREATE INDEX ix_seasons_group_id ON seasons (group_id);
CREATE INDEX ix_imported_games_game_id ON imported_games (game_id);
CREATE INDEX ix_tournaments_group_id ON tournaments (group_id);
CREATE INDEX ix_tournament_entrants_player_id ON tournament_entrants (player_id);
CREATE INDEX ix_imports_group_id ON imports (group_id);
CREATE INDEX ix_games_group_id_changed_at_id_revision_deleted_at ON games (group_id, changed_at, id, revision, deleted_at);
CREATE INDEX ix_games_group_id_method_started_at_id ON games (group_id, method, started_at, id);
COMMIT;
