// The API's types, as the global namespace `Api`. web/check generates them from the OpenAPI document,
// so a route, field or value that the server does not have is a type error in the client.

import type { paths } from "./generated/schema";

export * from "./generated/schema";
export as namespace Api;

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<Message> = Message extends { content: { "application/json": infer Content } } ? Content : undefined;
type Present<Value> = [NonNullable<Value>] extends [never] ? unknown : NonNullable<Value>;

type Operation<R> = R extends `${infer Verb} ${infer Path}`
  ? NonNullable<paths[`/api/v1${Path}` & keyof paths][Lowercase<Verb> & Method]>
  : never;

/** A method and a path, such as "GET /games/{game_id}". */
export type Route = {
  [P in keyof paths]: {
    [M in Method]: paths[P][M] extends undefined
      ? never
      : P extends `/api/v1${infer Path}`
        ? `${Uppercase<M>} ${Path}`
        : never;
  }[Method];
}[keyof paths];

/** The parameters of a route's path and of its query, together. */
export type Params<R> =
  Operation<R> extends { parameters: { path?: infer Path; query?: infer Query } }
    ? Present<Path> & Present<Query>
    : never;

export type Body<R> =
  Operation<R> extends { requestBody?: infer Message } ? Json<NonNullable<Message>> : never;

export type Answer<R> =
  Operation<R> extends { responses: infer Answers }
    ? Json<Answers[keyof Answers & (200 | 201 | 202 | 204)]>
    : never;

export type Item<R> = Answer<R> extends { results: (infer Result)[] } ? Result : never;
