update service set format = 3;

alter table game
    -- The settings that few games have and no query needs; null if all are at their defaults.
    add column options       jsonb,
    -- A pause and extra time; null until an arbiter has touched the clocks.
    add column interventions jsonb,
    add column group_id      uuid,
    add column group_name    text;

create index game_by_group on game (group_id, created_at, id) where group_id is not null;
