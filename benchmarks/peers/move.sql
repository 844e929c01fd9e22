-- The reads and writes of one move, as single-row statements on Lastcard's own tables.
-- No rules are applied, and no answer is built.
\set game random(:first_game, :last_game)
\set player 2 * (:game % :pairs)
SELECT * FROM accounts_token JOIN accounts_account ON accounts_account.id = account_id
    WHERE digest = encode(sha256(('token-' || :player)::bytea), 'hex');
BEGIN;
INSERT INTO common_idempotencykey (id, fingerprint, status, reference, created_at)
    VALUES (gen_random_uuid(), gen_random_uuid(), 200, '', now()) ON CONFLICT DO NOTHING;
SELECT id AS game_id, state, seating, version + 1 AS version FROM play_game
    WHERE id = md5('game-' || :game)::uuid FOR NO KEY UPDATE \gset
SELECT accounts_account.id, kind, username, display_name, time_zone, quiet_from, quiet_until, holiday_from,
    holiday_until FROM accounts_account JOIN play_seat ON account_id = accounts_account.id WHERE game_id = :game_id;
WITH game AS (
    UPDATE play_game SET state = :state, seating = :seating, version = :version, moved_version = :version,
        turn_started_at = now(), changed_at = now(), deadline = now() + interval '24 hours',
        remind_at = now() + interval '18 hours', wake_at = now() + interval '18 hours' WHERE id = :game_id
), entry AS (
    INSERT INTO play_entry (game_id, version, format, origin, seat, move, events, at)
    VALUES (:game_id, :version, 1, 'player', 0, '{"type": "play", "card": "red-5"}',
        '[{"type": "card_played", "seat": 0, "card": "red-5", "color": "red"}]', now())
)
INSERT INTO notifications_notice (id, account_id, kind, subject, details, created_at, dispatch_at)
    VALUES (gen_random_uuid(), md5('account-' || :player)::uuid, 'your_turn', :game_id, '{}', now(), now())
    ON CONFLICT (account_id, kind, subject) DO UPDATE SET id = excluded.id, details = excluded.details,
        created_at = excluded.created_at, dispatch_at = excluded.dispatch_at, read_at = NULL;
COMMIT;
