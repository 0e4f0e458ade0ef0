# The parts of the specification that several routes share. SmallRye OpenAPI adds the routes and schemas to this.
openapi: 3.0.3
info:
  title: Skák
  version: "1"
  description: |
    A referee for chess matches: create a game, post moves, and read the result.

    Durations are milliseconds, and times are RFC 3339 in UTC. A field with no value is `null`, but a Problem leaves it out; in a request `null` is the same as absent.
    Answers may gain fields, and every set of words but colours and results may gain members. A game is over when `outcome` is not null.
servers:
  - url: /
tags:
  - name: Games
    description: Create and read games. Reading needs only the game's id.
  - name: Play
    description: What a player does, with the token of a seat.
  - name: Groups
    description: Watch many games at once, such as a round. Reading needs only the group's id.
  - name: Positions
    description: Rulings that need no game.
  - name: Partners
    description: >-
      What a partner does, with its key. A partner with a webhook is also sent
      `{"type": "game.finished", "timestamp": "…", "data": Game}` for each of its games, at least once, signed as the
      Standard Webhooks specification describes.
components:
  securitySchemes:
    partnerKey:
      type: http
      scheme: bearer
      description: The key that the service's operator gave you. Keep it on your server.
    seatToken:
      type: http
      scheme: bearer
      description: One of the two `tokens` that the game's creation answered with or, once the seat is taken, its new `token`.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a retry safe: a repeat answers with the same game and tokens. Each partner has its own keys. With no
        partner key it must be 32 characters or more and unguessable, because whoever knows it gets the tokens.
      schema: {type: string, maxLength: 255}
  responses:
    Game:
      description: The game as it now stands.
      content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
    Created:
      description: The game and its tokens.
      headers: {Location: {description: The game's path., schema: {type: string}}}
      content: {application/json: {schema: {$ref: "#/components/schemas/CreatedGame"}}}
    GroupPgn:
      description: The games so far.
      headers: {ETag: {description: Send it as `If-None-Match` next time., schema: {type: string}}}
      content: {application/x-chess-pgn: {}}
    InvalidRequest:
      description: "`invalid_request`: bad JSON, an unknown field or a value out of range, named in `detail`."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unauthorized:
      description: "`unauthorized`: there is no credential, or it is not known here."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Forbidden:
      description: "`forbidden`: the caller is a seat of this game or a partner, but may not do this."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    GameNotFound:
      description: "`game_not_found`: no game has this id."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    GroupNotFound:
      description: "`group_not_found`: no game has this `groupId`."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Full:
      description: "`group_full`: the group has 1,000 games."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Conflict:
      description: >-
        The game does not allow it now, and is given as `game`: `game_over`, `stale_ply`, `not_started`, `paused`,
        `not_your_turn`, `no_draw_offer`, `draw_offer_too_soon`, `no_draw_claim`, `too_late_to_abort`,
        `seat_limit_reached` or `game_not_over`.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TooLarge:
      description: "`too_large`: the body is over 64 KiB."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    FileTooLarge:
      description: "`too_large`: the file is over 1 MiB, or its answer would be over 8 MiB."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    NotPgn:
      description: "`invalid_request`: the body holds no game, or is not text in its charset."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    BadMove:
      description: >-
        The move cannot be played, and the game is given as `game`: `malformed_move`, `illegal_move` (with `why`),
        `ambiguous_move` or `promotion_required`.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    CannotCreate:
      description: >-
        `invalid_fen`: the position breaks the rules or is already over. `invalid_opening`: the `moves` end the game;
        a bad one of them gets the code that it would as a move. `idempotency_key_reused`: the key has
        created a game with other settings.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    InvalidFen:
      description: "`invalid_fen`: the text is no FEN, or the position breaks the rules."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    RateLimited:
      description: "`rate_limited`: too many requests from this address with no partner key."
      headers: {Retry-After: {description: Seconds to wait., schema: {type: integer}}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unavailable:
      description: "`unavailable`: overload, or no database. The request may have been applied, so retry it as it was."
      headers: {Retry-After: {description: Seconds to wait., schema: {type: integer}}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
