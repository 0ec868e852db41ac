// What each route answers, read from the return type of its method.
import ts from 'typescript';
import { Schemas } from './schemas.mjs';

const ROUTE = /^@(Get|Post|Put|Patch|Delete)\(/;

function compile() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile('tsconfig.build.json', {}, ts.sys);
  // Otherwise the order of a union's members depends on what else the compiler has seen.
  return ts.createProgram(fileNames.sort(), { ...options, stableTypeOrdering: true });
}

function routesIn(program) {
  const isRoute = (member) => ts.getDecorators(member)?.some((decorator) => ROUTE.test(decorator.getText()));
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.endsWith('.controller.ts'))
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .flatMap(({ members }) => members.filter(isRoute));
}

/** A route may answer in several forms, such as `Board | string` for JSON or CSV. */
function answerOf(method, checker, schemas) {
  if (!method.type) throw new Error('Declare its return type.');
  const returned = checker.getAwaitedType(checker.getTypeFromTypeNode(method.type));
  if (returned.flags & ts.TypeFlags.Void) return {};
  if (returned.flags & ts.TypeFlags.String) return { text: { type: 'string' } };
  const carried = () => schemas.of(checker.getTypeArguments(returned)[0]);
  switch (returned.symbol?.name) {
    case 'Buffer':
      return { text: { type: 'string', format: 'binary' } };
    case 'EventStream':
      return { events: carried() };
    case 'JsonStream':
      return { json: carried() };
  }
  const values = returned.isUnion() ? returned.types.filter(({ flags }) => !(flags & ts.TypeFlags.String)) : undefined;
  if (!values || values.length === returned.types.length) return { json: schemas.of(returned) };
  return { json: schemas.ofAny(values), text: { type: 'string' } };
}

/** The answers by operationId, the problem document, and the components that they refer to. */
export function readAnswers() {
  const program = compile();
  const checker = program.getTypeChecker();
  const schemas = new Schemas(checker);
  const answers = new Map();
  for (const method of routesIn(program)) {
    const operationId = `${method.parent.name.text}_${method.name.text}`;
    try {
      answers.set(operationId, answerOf(method, checker, schemas));
    } catch (cause) {
      throw new Error(`The answer of ${operationId} has no schema.`, { cause });
    }
  }
  const problems = program.getSourceFile('apps/api/src/http/problem.types.ts');
  const problem = schemas.of(checker.getTypeAtLocation(problems.statements.find(ts.isInterfaceDeclaration)));
  return { answers, problem, components: schemas.components() };
}
