import type { paths } from '../../../../examples/openapi';

// The console writes its paths out, as `/v1/duels/${id}`. These find the route that such a path is of in the OpenAPI
// document's types, so that a path that leads nowhere, or an answer taken for another, fails the type check.

/** A path that may have a query after it. */
export type Queried<Path extends string> = Path | `${Path}?${string}`;

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

type Filled<Route> = Route extends `${infer Head}{${string}}${infer Tail}` ? `${Head}${string}${Filled<Tail>}` : Route;
type Slashes<Path> = Path extends `${string}/${infer Tail}` ? `/${Slashes<Tail>}` : '';
type WithoutQuery<Path> = Path extends `${infer Bare}?${string}` ? Bare : Path;

/** A parameter stands for one segment, so the slashes are counted too. */
type Matching<Path, Route = keyof paths> = Route extends keyof paths
  ? [Path, Slashes<Path>] extends [Filled<Route>, Slashes<Route>]
    ? Route
    : never
  : never;

type OperationOf<Verb extends Method, Path> = Path extends string
  ? Extract<paths[Matching<WithoutQuery<Path>>][Verb], { responses: object }>
  : never;

/** The path itself, if the service has such a route. */
export type Routed<Verb extends Method, Path> = Path extends string
  ? [OperationOf<Verb, Path>] extends [never]
    ? 'There is no such route.'
    : Path
  : Path;

type JsonIn<Message> = Message extends { content: { 'application/json': infer Value } } ? Value : undefined;
type SuccessOf<Operation> = Operation extends { responses: infer ByStatus }
  ? ByStatus[keyof ByStatus & (200 | 201 | 202 | 204)]
  : never;
type RequestOf<Operation> = Operation extends { requestBody: infer Request } ? Request : undefined;

export type AnswerOf<Verb extends Method, Path> = JsonIn<SuccessOf<OperationOf<Verb, Path>>>;

type AsTyped<Body> = { readonly [Field in keyof Body]?: unknown };

/** A file, or the route's fields. Their values are the service's to judge, since a form sends them as they were typed. */
export type BodyOf<Verb extends Method, Path> = AsTyped<JsonIn<RequestOf<OperationOf<Verb, Path>>>> | Blob;
