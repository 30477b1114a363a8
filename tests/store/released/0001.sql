BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE game_digests (
	game_id VARCHAR(32) NOT NULL,
	content JSON NOT NULL,
	CONSTRAINT pk_game_digests PRIMARY KEY (game_id),
	CONSTRAINT fk_game_digests_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_digests" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','{"feats": {"round": [52, ["d605cfdf765d0ba9ba68d2d9d0bebddd"], 1, []], "hand": [52, ["64630adcc740c85dceb96974d693b309"], 1, ["wild"]], "margin": [52, ["d605cfdf765d0ba9ba68d2d9d0bebddd", "627284da3bf2b7ebf76ac6e305375ce5"], 1, []]}, "caught": {"64630adcc740c85dceb96974d693b309": {"hands": 1, "points": 52, "cards": {"wild": 1}}, "9071c40281ede2c7e50a8ce217c64fd7": {"hands": 1, "points": 0, "cards": {"0": 1}}}}');
INSERT INTO "game_digests" VALUES('6b13b61209435673a20b5e20cfa5c098','{"feats": {"round": [310, ["64630adcc740c85dceb96974d693b309"], 1, []], "margin": [451, ["64630adcc740c85dceb96974d693b309"], 3, []]}, "caught": {}}');
INSERT INTO "game_digests" VALUES('254b9b9f7faf8a4abb8ff864d4d60005','{"feats": {"round": [600, ["64630adcc740c85dceb96974d693b309"], 1, []], "margin": [600, ["64630adcc740c85dceb96974d693b309"], 1, []]}, "caught": {}}');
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
	last_played_at DATETIME NOT NULL,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','8160b850d9080bda393790f9f442b890',6,'Pairs','Two lines
of notes','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',300,NULL,45,300,NULL,'2026-12-25 03:46:45.637344',1,'64630adcc740c85dceb96974d693b309',NULL,'[]',NULL,'2026-12-25 03:01:45.637344','time',NULL,NULL,1,1,'2026-12-25 03:01:45.715845');
INSERT INTO "games" VALUES('100db3541efd7bfe336d0a401148e044','8160b850d9080bda393790f9f442b890',7,'','','B-hand',0,1,'flip','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "draw-one": 10, "skip": 20, "reverse": 20, "flip": 20, "wild": 40, "wild-draw-two": 50}, "dark": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "draw-five": 20, "skip-everyone": 30, "reverse": 20, "flip": 20, "wild": 40, "wild-draw-color": 60}}',100,NULL,NULL,100,NULL,NULL,0,'d605cfdf765d0ba9ba68d2d9d0bebddd',NULL,'[]',NULL,'2026-12-25 03:01:45.828533','time',NULL,NULL,0,2,'2026-12-25 03:01:45.937666');
INSERT INTO "games" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','8160b850d9080bda393790f9f442b890',3,'','','B-seat',1,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',NULL,12,NULL,NULL,12,NULL,0,'64630adcc740c85dceb96974d693b309',NULL,'[]',NULL,'2026-12-25 03:01:45.951715','time',NULL,NULL,0,1,'2026-12-25 03:01:45.975524');
INSERT INTO "games" VALUES('773a149c93f0df0a9b69a1ef6ea7126f','8160b850d9080bda393790f9f442b890',2,'','','A',0,0,'no-mercy','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "discard-all": 20, "draw-four": 20, "skip-everyone": 20, "wild-reverse-draw-four": 50, "wild-roulette": 50, "wild-draw-six": 50, "wild-draw-ten": 50, "out": 250}}',1000,NULL,NULL,1000,NULL,NULL,0,'627284da3bf2b7ebf76ac6e305375ce5',NULL,'[]',NULL,'2026-12-25 03:01:45.996648','time',NULL,NULL,0,0,'2026-12-25 03:01:45.996648');
INSERT INTO "games" VALUES('6b13b61209435673a20b5e20cfa5c098','8160b850d9080bda393790f9f442b890',1,'','2: all wilds','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'9071c40281ede2c7e50a8ce217c64fd7',NULL,'[]',NULL,'2025-11-14 12:00:00.000000','day','ab4f6ba8235f8f26c807458452daa5f3 bdf86a52-2bf5-8592-8d18-e27036a1240a 22596bca dc365e79,6bdb262b,2daa8d4a',NULL,1,3,'2025-11-14 12:00:00.002000');
INSERT INTO "games" VALUES('163c0db31d0c611a6da6d67e572c691b','8160b850d9080bda393790f9f442b890',1,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'9071c40281ede2c7e50a8ce217c64fd7',NULL,'[]',NULL,'2025-11-21 12:00:00.003000','day','e60af2a434291068519152cc3b43c919 67120e8f-10f0-8090-8945-fec300cc6c04 bb9f57e7 dc365e79,6bdb262b,2daa8d4a',NULL,0,1,'2025-11-21 12:00:00.003000');
INSERT INTO "games" VALUES('3b2824e7e2add92bd1d7d44791041f9d','8160b850d9080bda393790f9f442b890',2,'','','B-hand',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'627284da3bf2b7ebf76ac6e305375ce5',NULL,'[]',NULL,'2026-12-25 03:01:46.073285','unknown','693275b0fd086a6e903d4d7204109aa3 10641dae-2276-83f3-8754-7ccc931e4136 f044e107 77e82140,7c210682,76a79620',NULL,0,4,'2026-12-25 03:01:46.076285');
INSERT INTO "games" VALUES('4fd20e38fb1e591197dd65a3644a486b','8160b850d9080bda393790f9f442b890',5,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'d605cfdf765d0ba9ba68d2d9d0bebddd','{"id": "c76d4d88-e3ff-47dc-a6ac-18287485e5a8", "out": "9071c40281ede2c7e50a8ce217c64fd7", "side": null, "hands": {"d605cfdf765d0ba9ba68d2d9d0bebddd": {"cards": ["wild"]}}}','[]',NULL,'2026-12-25 03:01:46.206815','time',NULL,NULL,0,1,'2026-12-25 03:01:46.292515');
INSERT INTO "games" VALUES('254b9b9f7faf8a4abb8ff864d4d60005','8160b850d9080bda393790f9f442b890',3,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 40, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'64630adcc740c85dceb96974d693b309',NULL,'[]',NULL,'2026-12-25 03:01:46.372138','time',NULL,'2026-12-25 03:01:47.175486',1,1,'2026-12-25 03:01:46.405771');
CREATE TABLE groups (
	id VARCHAR(32) NOT NULL,
	"key" VARCHAR(64) NOT NULL,
	watch_token VARCHAR(64) NOT NULL,
	name VARCHAR NOT NULL,
	is_home BOOLEAN,
	card_values JSON NOT NULL,
	created_at DATETIME NOT NULL,
	deleted_at DATETIME,
	CONSTRAINT pk_groups PRIMARY KEY (id),
	CONSTRAINT uq_groups_is_home UNIQUE (is_home),
	CONSTRAINT uq_groups_key UNIQUE ("key"),
	CONSTRAINT uq_groups_watch_token UNIQUE (watch_token)
);
INSERT INTO "groups" VALUES('8160b850d9080bda393790f9f442b890','6cac3ab6307c53b45ee759f2d15ef296','940c0c27084bea8641054c0354358bd2','Kitchen table',1,'{"classic": {"light": {"wild": 40}}}','2026-12-25 03:01:45.576317',NULL);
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
	rounds_won INTEGER NOT NULL,
	CONSTRAINT pk_participants PRIMARY KEY (game_id, player_id),
	CONSTRAINT fk_participants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE,
	CONSTRAINT fk_participants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "participants" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','64630adcc740c85dceb96974d693b309',0,1,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','d605cfdf765d0ba9ba68d2d9d0bebddd',1,2,0,'playing',0,52,1,1,1,1);
INSERT INTO "participants" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','9071c40281ede2c7e50a8ce217c64fd7',2,1,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','627284da3bf2b7ebf76ac6e305375ce5',3,2,0,'playing',0,52,1,1,1,0);
INSERT INTO "participants" VALUES('100db3541efd7bfe336d0a401148e044','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,40,3,0,2,1);
INSERT INTO "participants" VALUES('100db3541efd7bfe336d0a401148e044','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,100,5,0,1,0);
INSERT INTO "participants" VALUES('100db3541efd7bfe336d0a401148e044','9071c40281ede2c7e50a8ce217c64fd7',2,NULL,0,'playing',0,25,1,0,2,0);
INSERT INTO "participants" VALUES('100db3541efd7bfe336d0a401148e044','627284da3bf2b7ebf76ac6e305375ce5',3,NULL,0,'resting',0,43,4,0,1,0);
INSERT INTO "participants" VALUES('100db3541efd7bfe336d0a401148e044','cace9ef8ec9223c4d11fa081a6c51a84',4,NULL,25,'playing',0,25,1,0,1,1);
INSERT INTO "participants" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,1,2,0,1,0);
INSERT INTO "participants" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,0,1,0,1,1);
INSERT INTO "participants" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','9071c40281ede2c7e50a8ce217c64fd7',2,NULL,0,'playing',0,3,3,0,1,0);
INSERT INTO "participants" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','627284da3bf2b7ebf76ac6e305375ce5',3,NULL,0,'playing',0,4,4,0,1,0);
INSERT INTO "participants" VALUES('773a149c93f0df0a9b69a1ef6ea7126f','9071c40281ede2c7e50a8ce217c64fd7',0,NULL,0,'playing',0,0,1,0,0,0);
INSERT INTO "participants" VALUES('773a149c93f0df0a9b69a1ef6ea7126f','627284da3bf2b7ebf76ac6e305375ce5',1,NULL,0,'playing',0,0,1,0,0,0);
INSERT INTO "participants" VALUES('6b13b61209435673a20b5e20cfa5c098','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,515,1,1,3,2);
INSERT INTO "participants" VALUES('6b13b61209435673a20b5e20cfa5c098','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,64,2,0,3,1);
INSERT INTO "participants" VALUES('6b13b61209435673a20b5e20cfa5c098','9071c40281ede2c7e50a8ce217c64fd7',2,NULL,0,'playing',0,0,3,0,3,0);
INSERT INTO "participants" VALUES('163c0db31d0c611a6da6d67e572c691b','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('163c0db31d0c611a6da6d67e572c691b','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('163c0db31d0c611a6da6d67e572c691b','9071c40281ede2c7e50a8ce217c64fd7',2,NULL,0,'playing',0,18,1,0,1,1);
INSERT INTO "participants" VALUES('3b2824e7e2add92bd1d7d44791041f9d','0f4b589a2418e350b10a7872cf2cb9bd',0,NULL,0,'playing',0,82,3,0,4,1);
INSERT INTO "participants" VALUES('3b2824e7e2add92bd1d7d44791041f9d','b857f4c3e256b2c92697fe6c8125ec1b',1,NULL,0,'playing',0,37,2,0,4,1);
INSERT INTO "participants" VALUES('3b2824e7e2add92bd1d7d44791041f9d','627284da3bf2b7ebf76ac6e305375ce5',2,NULL,0,'playing',0,27,1,0,4,1);
INSERT INTO "participants" VALUES('4fd20e38fb1e591197dd65a3644a486b','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('4fd20e38fb1e591197dd65a3644a486b','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,9,1,0,1,1);
INSERT INTO "participants" VALUES('4fd20e38fb1e591197dd65a3644a486b','9071c40281ede2c7e50a8ce217c64fd7',2,NULL,0,'playing',0,0,2,0,1,0);
INSERT INTO "participants" VALUES('254b9b9f7faf8a4abb8ff864d4d60005','64630adcc740c85dceb96974d693b309',0,NULL,0,'playing',0,600,1,1,1,1);
INSERT INTO "participants" VALUES('254b9b9f7faf8a4abb8ff864d4d60005','d605cfdf765d0ba9ba68d2d9d0bebddd',1,NULL,0,'playing',0,0,2,0,1,0);
CREATE TABLE players (
	id VARCHAR(32) NOT NULL,
	group_id VARCHAR(32) NOT NULL,
	name VARCHAR NOT NULL,
	name_key VARCHAR NOT NULL,
	colour INTEGER NOT NULL,
	retired BOOLEAN NOT NULL,
	former_ids JSON NOT NULL,
	CONSTRAINT pk_players PRIMARY KEY (id),
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE,
	CONSTRAINT uq_players_group_id_name_key UNIQUE (group_id, name_key)
);
INSERT INTO "players" VALUES('64630adcc740c85dceb96974d693b309','8160b850d9080bda393790f9f442b890','North','north',0,0,'[]');
INSERT INTO "players" VALUES('d605cfdf765d0ba9ba68d2d9d0bebddd','8160b850d9080bda393790f9f442b890','East','east',1,0,'[]');
INSERT INTO "players" VALUES('9071c40281ede2c7e50a8ce217c64fd7','8160b850d9080bda393790f9f442b890','South','south',2,0,'[]');
INSERT INTO "players" VALUES('627284da3bf2b7ebf76ac6e305375ce5','8160b850d9080bda393790f9f442b890','West','west',9,0,'[]');
INSERT INTO "players" VALUES('cace9ef8ec9223c4d11fa081a6c51a84','8160b850d9080bda393790f9f442b890','Centre','centre',4,1,'[]');
INSERT INTO "players" VALUES('0f4b589a2418e350b10a7872cf2cb9bd','8160b850d9080bda393790f9f442b890','Nord','nord',5,0,'[]');
INSERT INTO "players" VALUES('b857f4c3e256b2c92697fe6c8125ec1b','8160b850d9080bda393790f9f442b890','Süd','süd',6,0,'[]');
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
	deleted_at DATETIME,
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, id),
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE,
	CONSTRAINT uq_rounds_game_id_position UNIQUE (game_id, position)
);
INSERT INTO "rounds" VALUES('030ec0d2e79c3456fd5e19a7cffb78c7','40143e17-84e8-4ab6-81ea-882e497c6343',1,2,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7", "627284da3bf2b7ebf76ac6e305375ce5"]','[]','627284da3bf2b7ebf76ac6e305375ce5','d605cfdf765d0ba9ba68d2d9d0bebddd',NULL,'{"64630adcc740c85dceb96974d693b309": {"cards": ["wild"], "loose": 12}, "9071c40281ede2c7e50a8ce217c64fd7": {"cards": ["0"]}}',NULL,'2026-12-25 03:01:45.715845',NULL);
INSERT INTO "rounds" VALUES('100db3541efd7bfe336d0a401148e044','68d34ba6-0205-4c4f-bb62-3c31b10fae58',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7", "627284da3bf2b7ebf76ac6e305375ce5"]','[]','627284da3bf2b7ebf76ac6e305375ce5','64630adcc740c85dceb96974d693b309','dark','{"d605cfdf765d0ba9ba68d2d9d0bebddd": {"cards": [], "loose": 100}, "9071c40281ede2c7e50a8ce217c64fd7": {"cards": ["flip"]}, "627284da3bf2b7ebf76ac6e305375ce5": {"cards": ["3"]}}',NULL,'2026-12-25 03:01:45.858809',NULL);
INSERT INTO "rounds" VALUES('100db3541efd7bfe336d0a401148e044','a4dc3423-0a1a-4003-9f56-02f52dc59cfb',2,1,'["64630adcc740c85dceb96974d693b309", "9071c40281ede2c7e50a8ce217c64fd7", "cace9ef8ec9223c4d11fa081a6c51a84"]','["627284da3bf2b7ebf76ac6e305375ce5"]','64630adcc740c85dceb96974d693b309','cace9ef8ec9223c4d11fa081a6c51a84','light','{"64630adcc740c85dceb96974d693b309": {"cards": ["wild"]}, "9071c40281ede2c7e50a8ce217c64fd7": {"cards": [], "loose": 5}}',NULL,'2026-12-25 03:01:45.937666',NULL);
INSERT INTO "rounds" VALUES('a1e57e2b1d2a4593079fd49671ef3afb','8af970ef-5a87-4934-abc3-6bd1df7f685b',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7", "627284da3bf2b7ebf76ac6e305375ce5"]','[]','627284da3bf2b7ebf76ac6e305375ce5','d605cfdf765d0ba9ba68d2d9d0bebddd',NULL,'{}',NULL,'2026-12-25 03:01:45.975524',NULL);
INSERT INTO "rounds" VALUES('6b13b61209435673a20b5e20cfa5c098','bdf86a52-2bf5-8592-8d18-e27036a1240a',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]',NULL,'64630adcc740c85dceb96974d693b309',NULL,'{}','{"cards": [], "loose": 310}','2025-11-14 12:00:00.000000',NULL);
INSERT INTO "rounds" VALUES('6b13b61209435673a20b5e20cfa5c098','27673577-b379-8f49-837f-f70a232cbcee',2,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]',NULL,'d605cfdf765d0ba9ba68d2d9d0bebddd',NULL,'{}','{"cards": [], "loose": 64}','2025-11-14 12:00:00.001000',NULL);
INSERT INTO "rounds" VALUES('6b13b61209435673a20b5e20cfa5c098','3c1d4397-21e6-8cc1-88a4-3b9a511a9726',3,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]',NULL,'64630adcc740c85dceb96974d693b309',NULL,'{}','{"cards": [], "loose": 205}','2025-11-14 12:00:00.002000',NULL);
INSERT INTO "rounds" VALUES('163c0db31d0c611a6da6d67e572c691b','67120e8f-10f0-8090-8945-fec300cc6c04',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]',NULL,'9071c40281ede2c7e50a8ce217c64fd7',NULL,'{}','{"cards": [], "loose": 18}','2025-11-21 12:00:00.003000',NULL);
INSERT INTO "rounds" VALUES('3b2824e7e2add92bd1d7d44791041f9d','10641dae-2276-83f3-8754-7ccc931e4136',1,1,'["0f4b589a2418e350b10a7872cf2cb9bd", "b857f4c3e256b2c92697fe6c8125ec1b", "627284da3bf2b7ebf76ac6e305375ce5"]','[]',NULL,'0f4b589a2418e350b10a7872cf2cb9bd',NULL,'{"b857f4c3e256b2c92697fe6c8125ec1b": {"cards": [], "loose": 31}, "627284da3bf2b7ebf76ac6e305375ce5": {"cards": [], "loose": 8}}',NULL,'2026-12-25 03:01:46.073285',NULL);
INSERT INTO "rounds" VALUES('3b2824e7e2add92bd1d7d44791041f9d','5c62d17f-82a2-87c9-8c22-ca6af1fa0cb7',2,1,'["0f4b589a2418e350b10a7872cf2cb9bd", "b857f4c3e256b2c92697fe6c8125ec1b", "627284da3bf2b7ebf76ac6e305375ce5"]','[]',NULL,'b857f4c3e256b2c92697fe6c8125ec1b',NULL,'{"0f4b589a2418e350b10a7872cf2cb9bd": {"cards": [], "loose": 60}, "627284da3bf2b7ebf76ac6e305375ce5": {"cards": [], "loose": 14}}',NULL,'2026-12-25 03:01:46.074285',NULL);
INSERT INTO "rounds" VALUES('3b2824e7e2add92bd1d7d44791041f9d','6bfdb85a-eb31-8066-89e8-b9691c9ea996',3,1,'["0f4b589a2418e350b10a7872cf2cb9bd", "b857f4c3e256b2c92697fe6c8125ec1b", "627284da3bf2b7ebf76ac6e305375ce5"]','[]',NULL,'627284da3bf2b7ebf76ac6e305375ce5',NULL,'{"0f4b589a2418e350b10a7872cf2cb9bd": {"cards": [], "loose": 22}, "b857f4c3e256b2c92697fe6c8125ec1b": {"cards": [], "loose": 6}}',NULL,'2026-12-25 03:01:46.075285',NULL);
INSERT INTO "rounds" VALUES('3b2824e7e2add92bd1d7d44791041f9d','58ae6f74-1c88-8c05-8af3-7fa1b92ff03e',4,1,'["0f4b589a2418e350b10a7872cf2cb9bd", "b857f4c3e256b2c92697fe6c8125ec1b", "627284da3bf2b7ebf76ac6e305375ce5"]','[]',NULL,NULL,NULL,'{"0f4b589a2418e350b10a7872cf2cb9bd": {"cards": []}, "b857f4c3e256b2c92697fe6c8125ec1b": {"cards": []}, "627284da3bf2b7ebf76ac6e305375ce5": {"cards": [], "loose": 5}}',NULL,'2026-12-25 03:01:46.076285',NULL);
INSERT INTO "rounds" VALUES('4fd20e38fb1e591197dd65a3644a486b','8f7494dd-d376-463f-be2d-b98700cae01d',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]','9071c40281ede2c7e50a8ce217c64fd7','64630adcc740c85dceb96974d693b309',NULL,'{}','{"cards": ["7", "skip"], "loose": 30}','2026-12-25 03:01:46.250916','2026-12-25 03:01:46.323789');
INSERT INTO "rounds" VALUES('4fd20e38fb1e591197dd65a3644a486b','50484b17-75b8-4c45-9b5f-3d7c985039d8',2,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd", "9071c40281ede2c7e50a8ce217c64fd7"]','[]','64630adcc740c85dceb96974d693b309','d605cfdf765d0ba9ba68d2d9d0bebddd',NULL,'{}','{"cards": [], "loose": 9}','2026-12-25 03:01:46.292515',NULL);
INSERT INTO "rounds" VALUES('254b9b9f7faf8a4abb8ff864d4d60005','dbe04aa4-4f5d-4cc9-bd09-5e8de399ae55',1,1,'["64630adcc740c85dceb96974d693b309", "d605cfdf765d0ba9ba68d2d9d0bebddd"]','[]','d605cfdf765d0ba9ba68d2d9d0bebddd','64630adcc740c85dceb96974d693b309',NULL,'{}','{"cards": [], "loose": 600}','2026-12-25 03:01:46.405771',NULL);
CREATE INDEX ix_games_group_id_finished_started_at ON games (group_id, finished, started_at);
CREATE INDEX ix_games_group_id_origin ON games (group_id, origin);
CREATE INDEX ix_games_group_id_started_at_id ON games (group_id, started_at, id);
CREATE INDEX ix_participants_player_id ON participants (player_id);
CREATE INDEX ix_games_group_id_dating_started_at_id ON games (group_id, dating, started_at, id);
COMMIT;
