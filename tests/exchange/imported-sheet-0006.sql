BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE game_digests (
	game_id VARCHAR(32) NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_game_digests PRIMARY KEY (game_id), 
	CONSTRAINT fk_game_digests_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_digests" VALUES('573f3bf2542c25486a03547fd5cca2bb','{"feats": {"round": [365, ["b834c2fbb2dc964818fdd50b4e5d9457"], 4, []], "hand": [310, ["759fd90782fa947f9e44649bdd8de976"], 4, []], "margin": [426, ["b834c2fbb2dc964818fdd50b4e5d9457"], 4, []]}, "caught": {"30257eaeb28c7f7bd7d75e905d53f5f2": {"hands": 3, "points": 585, "cards": {}}, "759fd90782fa947f9e44649bdd8de976": {"hands": 3, "points": 531, "cards": {}}, "b834c2fbb2dc964818fdd50b4e5d9457": {"hands": 2, "points": 94, "cards": {}}}}');
INSERT INTO "game_digests" VALUES('000162b2df46f1366195713e8fa4bfc2','{"feats": {"round": [489, ["30257eaeb28c7f7bd7d75e905d53f5f2"], 2, []], "hand": [480, ["b834c2fbb2dc964818fdd50b4e5d9457"], 2, []], "run": [2, ["30257eaeb28c7f7bd7d75e905d53f5f2"], 1, []], "margin": [706, ["30257eaeb28c7f7bd7d75e905d53f5f2"], 2, []]}, "caught": {"b834c2fbb2dc964818fdd50b4e5d9457": {"hands": 2, "points": 492, "cards": {}}, "759fd90782fa947f9e44649bdd8de976": {"hands": 2, "points": 214, "cards": {}}}}');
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
	last_played_at DATETIME NOT NULL, cards JSON, tie_break JSON, dealer_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('573f3bf2542c25486a03547fd5cca2bb','bcbc1a968c51eb2c42fdc55a1e75e18d',1,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'759fd90782fa947f9e44649bdd8de976',NULL,'[]',NULL,'2025-11-14 12:00:00.000000','day','418d188355404cf2e65c2997b820e6cd b8eddb66-5af4-8d19-86c9-bf629bb78de0 3f79ab5f dc365e79,6bdb262b,2daa8d4a',NULL,1,4,'2025-11-21 12:00:00.003000','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}]}}',NULL,0);
INSERT INTO "games" VALUES('000162b2df46f1366195713e8fa4bfc2','bcbc1a968c51eb2c42fdc55a1e75e18d',2,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'759fd90782fa947f9e44649bdd8de976',NULL,'[]',NULL,'2025-11-21 12:00:00.004000','day','067e32ede98320c2a92970c295dae56c 1207ce80-a39b-8780-800c-2a2a3d7dc5fa b59a830c dc365e79,6bdb262b,2daa8d4a',NULL,1,2,'2025-11-28 12:00:00.005000','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}]}}',NULL,0);
INSERT INTO "games" VALUES('d498a339cddceb9c142d143f360fa58b','bcbc1a968c51eb2c42fdc55a1e75e18d',1,'','','A',0,0,'classic','{"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50}}',500,NULL,NULL,500,NULL,NULL,0,'759fd90782fa947f9e44649bdd8de976',NULL,'[]',NULL,'2025-11-28 12:00:00.006000','day','f60ef05285effa142afd07d900b6da94 27263af7-7f2b-8665-8272-5291c942b0c9 18d5706e dc365e79,6bdb262b,2daa8d4a',NULL,0,1,'2025-11-28 12:00:00.006000','{"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}]}}',NULL,0);
CREATE TABLE groups (
	id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	watch_token VARCHAR(64) NOT NULL, 
	name VARCHAR NOT NULL, 
	is_home BOOLEAN, 
	card_values JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, cards JSON DEFAULT '{}' NOT NULL, adjustments JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT uq_groups_is_home UNIQUE (is_home), 
	CONSTRAINT uq_groups_key UNIQUE ("key"), 
	CONSTRAINT uq_groups_watch_token UNIQUE (watch_token)
);
INSERT INTO "groups" VALUES('bcbc1a968c51eb2c42fdc55a1e75e18d','ac65e153e10024c06c92df8d121f8237','99b5ffec254113879b5fe69c0dd5ce1a','',1,'{}','2026-12-30 08:39:44.558776',NULL,'{}','[]');
CREATE TABLE imported_games (
	import_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	mark VARCHAR(64) NOT NULL, 
	"before" JSON, 
	CONSTRAINT pk_imported_games PRIMARY KEY (import_id, game_id), 
	CONSTRAINT fk_imported_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "imported_games" VALUES('82a90b634cb57f4702488db60ff95494','573f3bf2542c25486a03547fd5cca2bb','dbd4430668b1c7a82fbd7932002c576fe046765fc1b8511acc13c0fb230a34d4',NULL);
INSERT INTO "imported_games" VALUES('82a90b634cb57f4702488db60ff95494','000162b2df46f1366195713e8fa4bfc2','046ae5996589216f11406179b1c09783e39c103fb87debe2859fcc339574ea40',NULL);
INSERT INTO "imported_games" VALUES('e6f63b1bcd764860138b8a2f5299bd5a','d498a339cddceb9c142d143f360fa58b','c7b1eb6cc823eaf1f09ec0037e3df7d4920999cf50c2472d38951ebb67d6959b',NULL);
INSERT INTO "imported_games" VALUES('e6f63b1bcd764860138b8a2f5299bd5a','000162b2df46f1366195713e8fa4bfc2','ac7a5cdd0846e847abfb817a61bd98184e22c6a6329fbc5b858c46dccb7d07b2','{"games": [{"id": "000162b2df46f1366195713e8fa4bfc2", "group_id": "bcbc1a968c51eb2c42fdc55a1e75e18d", "revision": 1, "title": "", "note": "", "method": "A", "rotating": false, "knockout": false, "deck": "classic", "card_values": {"light": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 0, "skip": 20, "reverse": 20, "draw-two": 20, "wild": 50, "wild-draw-four": 50}}, "cards": {"code": "classic", "sides": {"light": [{"code": "1", "name": "1", "points": 1, "copies": 8, "tone": "plain", "label": "1", "symbol": "", "own": false}, {"code": "2", "name": "2", "points": 2, "copies": 8, "tone": "plain", "label": "2", "symbol": "", "own": false}, {"code": "3", "name": "3", "points": 3, "copies": 8, "tone": "plain", "label": "3", "symbol": "", "own": false}, {"code": "4", "name": "4", "points": 4, "copies": 8, "tone": "plain", "label": "4", "symbol": "", "own": false}, {"code": "5", "name": "5", "points": 5, "copies": 8, "tone": "plain", "label": "5", "symbol": "", "own": false}, {"code": "6", "name": "6", "points": 6, "copies": 8, "tone": "plain", "label": "6", "symbol": "", "own": false}, {"code": "7", "name": "7", "points": 7, "copies": 8, "tone": "plain", "label": "7", "symbol": "", "own": false}, {"code": "8", "name": "8", "points": 8, "copies": 8, "tone": "plain", "label": "8", "symbol": "", "own": false}, {"code": "9", "name": "9", "points": 9, "copies": 8, "tone": "plain", "label": "9", "symbol": "", "own": false}, {"code": "0", "name": "0", "points": 0, "copies": 4, "tone": "plain", "label": "0", "symbol": "", "own": false}, {"code": "skip", "name": "Skip", "points": 20, "copies": 8, "tone": "red", "label": "", "symbol": "skip", "own": false}, {"code": "reverse", "name": "Reverse", "points": 20, "copies": 8, "tone": "green", "label": "", "symbol": "reverse", "own": false}, {"code": "draw-two", "name": "Draw Two", "points": 20, "copies": 8, "tone": "blue", "label": "+2", "symbol": "", "own": false}, {"code": "wild", "name": "Wild", "points": 50, "copies": 4, "tone": "wild", "label": "", "symbol": "wild", "own": false}, {"code": "wild-draw-four", "name": "Wild Draw Four", "points": 50, "copies": 4, "tone": "wild", "label": "+4", "symbol": "", "own": false}]}}, "agreed_target": 500, "agreed_rounds": null, "agreed_minutes": null, "target": 500, "round_limit": null, "deadline": null, "ended_by_hand": false, "tie_break": null, "dealer_id": "759fd90782fa947f9e44649bdd8de976", "dealer_chosen": false, "open_round_json": null, "cancelled_round_ids": [], "rematch_id": null, "started_at": "2025-11-21T12:00:00.004000+00:00", "dating": "day", "origin": "067e32ede98320c2a92970c295dae56c 1207ce80-a39b-8780-800c-2a2a3d7dc5fa b59a830c dc365e79,6bdb262b,2daa8d4a", "deleted_at": null, "finished": false, "round_count": 1, "last_played_at": "2025-11-21T12:00:00.004000+00:00"}], "participants": [{"game_id": "000162b2df46f1366195713e8fa4bfc2", "player_id": "b834c2fbb2dc964818fdd50b4e5d9457", "seat": 0, "team": null, "start": 0, "offer": null, "start_follows": false, "presence": "playing", "has_phone": false, "total": 0, "place": 2, "won": false, "rounds_played": 1, "rounds_won": 0}, {"game_id": "000162b2df46f1366195713e8fa4bfc2", "player_id": "30257eaeb28c7f7bd7d75e905d53f5f2", "seat": 1, "team": null, "start": 0, "offer": null, "start_follows": false, "presence": "playing", "has_phone": false, "total": 217, "place": 1, "won": false, "rounds_played": 1, "rounds_won": 1}, {"game_id": "000162b2df46f1366195713e8fa4bfc2", "player_id": "759fd90782fa947f9e44649bdd8de976", "seat": 2, "team": null, "start": 0, "offer": null, "start_follows": false, "presence": "playing", "has_phone": false, "total": 0, "place": 2, "won": false, "rounds_played": 1, "rounds_won": 0}], "rounds": [{"game_id": "000162b2df46f1366195713e8fa4bfc2", "id": "1207ce80-a39b-8780-800c-2a2a3d7dc5fa", "position": 1, "version": 1, "seats": ["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"], "resting": [], "dealer_id": null, "circle": null, "dealer_chosen": false, "out_id": "30257eaeb28c7f7bd7d75e905d53f5f2", "side": null, "hands": {"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 12}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 205}}, "pile": null, "adjustments": null, "entered_at": "2025-11-21T12:00:00.004000+00:00", "deleted_at": null}], "game_digests": []}');
CREATE TABLE imports (
	id VARCHAR(32) NOT NULL, 
	group_id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	exported_at DATETIME, 
	game_count INTEGER NOT NULL, 
	sheet JSON, 
	changes JSON NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('82a90b634cb57f4702488db60ff95494','bcbc1a968c51eb2c42fdc55a1e75e18d','2026-12-30 08:39:44.912790',NULL,2,'{"players": ["dc365e79", "6bdb262b", "2daa8d4a"], "first": ["3f79ab5f", "a18a4a60", "86d39e7f", "fa811608", "1b7c5731"], "last": ["3f79ab5f", "a18a4a60", "86d39e7f", "fa811608", "1b7c5731"], "method": "A", "target": null, "cells": "hands", "dates": null, "year": null, "newest_first": null, "encoding": null, "roles": {"row: fa811608 1": "same-game"}, "outs": {}, "skipped": []}','{"players": ["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]}');
INSERT INTO "imports" VALUES('e6f63b1bcd764860138b8a2f5299bd5a','bcbc1a968c51eb2c42fdc55a1e75e18d','2026-12-30 08:39:50.272154',NULL,2,'{"players": ["dc365e79", "6bdb262b", "2daa8d4a"], "first": ["3f79ab5f", "a18a4a60", "86d39e7f", "fa811608", "1b7c5731", "ffb09ce7", "b1fda22b"], "last": ["3f79ab5f", "a18a4a60", "86d39e7f", "fa811608", "1b7c5731", "ffb09ce7", "b1fda22b"], "method": "A", "target": null, "cells": "hands", "dates": null, "year": null, "newest_first": null, "encoding": null, "roles": {"row: fa811608 1": "same-game", "row: ffb09ce7 1": "same-game"}, "outs": {}, "skipped": []}','{}');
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
	rounds_won INTEGER NOT NULL, offer JSON, start_follows BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_participants PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_participants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_participants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "participants" VALUES('573f3bf2542c25486a03547fd5cca2bb','b834c2fbb2dc964818fdd50b4e5d9457',0,NULL,0,'playing',0,696,1,1,4,2,NULL,0);
INSERT INTO "participants" VALUES('573f3bf2542c25486a03547fd5cca2bb','30257eaeb28c7f7bd7d75e905d53f5f2',1,NULL,0,'playing',0,244,3,0,4,1,NULL,0);
INSERT INTO "participants" VALUES('573f3bf2542c25486a03547fd5cca2bb','759fd90782fa947f9e44649bdd8de976',2,NULL,0,'playing',0,270,2,0,4,1,NULL,0);
INSERT INTO "participants" VALUES('000162b2df46f1366195713e8fa4bfc2','b834c2fbb2dc964818fdd50b4e5d9457',0,NULL,0,'playing',0,0,2,0,2,0,NULL,0);
INSERT INTO "participants" VALUES('000162b2df46f1366195713e8fa4bfc2','30257eaeb28c7f7bd7d75e905d53f5f2',1,NULL,0,'playing',0,706,1,1,2,2,NULL,0);
INSERT INTO "participants" VALUES('000162b2df46f1366195713e8fa4bfc2','759fd90782fa947f9e44649bdd8de976',2,NULL,0,'playing',0,0,2,0,2,0,NULL,0);
INSERT INTO "participants" VALUES('d498a339cddceb9c142d143f360fa58b','b834c2fbb2dc964818fdd50b4e5d9457',0,NULL,0,'playing',0,0,2,0,1,0,NULL,0);
INSERT INTO "participants" VALUES('d498a339cddceb9c142d143f360fa58b','30257eaeb28c7f7bd7d75e905d53f5f2',1,NULL,0,'playing',0,103,1,0,1,1,NULL,0);
INSERT INTO "participants" VALUES('d498a339cddceb9c142d143f360fa58b','759fd90782fa947f9e44649bdd8de976',2,NULL,0,'playing',0,0,2,0,1,0,NULL,0);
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
INSERT INTO "players" VALUES('b834c2fbb2dc964818fdd50b4e5d9457','bcbc1a968c51eb2c42fdc55a1e75e18d','North','north',0,0,'[]');
INSERT INTO "players" VALUES('30257eaeb28c7f7bd7d75e905d53f5f2','bcbc1a968c51eb2c42fdc55a1e75e18d','East','east',1,0,'[]');
INSERT INTO "players" VALUES('759fd90782fa947f9e44649bdd8de976','bcbc1a968c51eb2c42fdc55a1e75e18d','South','south',2,0,'[]');
CREATE TABLE receipts (
	group_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	request VARCHAR(16) NOT NULL, 
	subject_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (group_id, "key"), 
	CONSTRAINT fk_receipts_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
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
	deleted_at DATETIME, adjustments JSON, circle JSON, dealer_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, id), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_rounds_game_id_position UNIQUE (game_id, position)
);
INSERT INTO "rounds" VALUES('573f3bf2542c25486a03547fd5cca2bb','b8eddb66-5af4-8d19-86c9-bf629bb78de0',1,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'b834c2fbb2dc964818fdd50b4e5d9457',NULL,'{"30257eaeb28c7f7bd7d75e905d53f5f2": {"cards": [], "loose": 290}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 41}}',NULL,'2025-11-14 12:00:00.000000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('573f3bf2542c25486a03547fd5cca2bb','b746a5c6-8aad-80b1-8a5b-b5863c4a7dc7',2,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'30257eaeb28c7f7bd7d75e905d53f5f2',NULL,'{"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 64}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 180}}',NULL,'2025-11-14 12:00:00.001000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('573f3bf2542c25486a03547fd5cca2bb','712d05e0-02d4-8363-890a-1cd10087fa64',3,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'759fd90782fa947f9e44649bdd8de976',NULL,'{"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 30}, "30257eaeb28c7f7bd7d75e905d53f5f2": {"cards": [], "loose": 240}}',NULL,'2025-11-14 12:00:00.002000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('573f3bf2542c25486a03547fd5cca2bb','2809a442-8ab2-8e13-8d91-898975da4ea0',4,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'b834c2fbb2dc964818fdd50b4e5d9457',NULL,'{"30257eaeb28c7f7bd7d75e905d53f5f2": {"cards": [], "loose": 55}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 310}}',NULL,'2025-11-21 12:00:00.003000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('000162b2df46f1366195713e8fa4bfc2','1207ce80-a39b-8780-800c-2a2a3d7dc5fa',1,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'30257eaeb28c7f7bd7d75e905d53f5f2',NULL,'{"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 12}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 205}}',NULL,'2025-11-21 12:00:00.004000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('d498a339cddceb9c142d143f360fa58b','27263af7-7f2b-8665-8272-5291c942b0c9',1,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'30257eaeb28c7f7bd7d75e905d53f5f2',NULL,'{"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 33}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 70}}',NULL,'2025-11-28 12:00:00.006000',NULL,NULL,NULL,0);
INSERT INTO "rounds" VALUES('000162b2df46f1366195713e8fa4bfc2','e9c07d6f-ca04-8ba3-8936-fb6f44484641',2,1,'["b834c2fbb2dc964818fdd50b4e5d9457", "30257eaeb28c7f7bd7d75e905d53f5f2", "759fd90782fa947f9e44649bdd8de976"]','[]',NULL,'30257eaeb28c7f7bd7d75e905d53f5f2',NULL,'{"b834c2fbb2dc964818fdd50b4e5d9457": {"cards": [], "loose": 480}, "759fd90782fa947f9e44649bdd8de976": {"cards": [], "loose": 9}}',NULL,'2025-11-28 12:00:00.005000',NULL,NULL,NULL,0);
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
CREATE TABLE tournament_entrants (
	tournament_id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	position INTEGER NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT pk_tournament_entrants PRIMARY KEY (tournament_id, player_id), 
	CONSTRAINT fk_tournament_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tournament_entrants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
CREATE TABLE tournament_tables (
	tournament_id VARCHAR(32) NOT NULL, 
	heat INTEGER NOT NULL, 
	playoff INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seats JSON NOT NULL, 
	game_id VARCHAR(32), 
	token VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_tournament_tables PRIMARY KEY (tournament_id, heat, playoff, number), 
	CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tournament_tables_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL, 
	CONSTRAINT uq_tournament_tables_game_id UNIQUE (game_id), 
	CONSTRAINT uq_tournament_tables_token UNIQUE (token)
);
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
CREATE INDEX ix_games_group_id_finished_started_at ON games (group_id, finished, started_at);
CREATE INDEX ix_games_group_id_origin ON games (group_id, origin);
CREATE INDEX ix_games_group_id_started_at_id ON games (group_id, started_at, id);
CREATE INDEX ix_participants_player_id ON participants (player_id);
CREATE INDEX ix_games_group_id_dating_started_at_id ON games (group_id, dating, started_at, id);
CREATE INDEX ix_seasons_group_id ON seasons (group_id);
CREATE INDEX ix_imports_group_id ON imports (group_id);
CREATE INDEX ix_imported_games_game_id ON imported_games (game_id);
CREATE INDEX ix_tournaments_group_id ON tournaments (group_id);
CREATE INDEX ix_tournament_entrants_player_id ON tournament_entrants (player_id);
COMMIT;
