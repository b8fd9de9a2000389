/** What the browser stores. docs/web.md describes it; a change of meaning needs a new version, and must read this one. */
import * as v from "valibot";

const common = { version: v.literal(1), id: v.string() };
const offset = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(v.string(), v.isoTimestamp());

const schema = v.variant("type", [
  v.looseObject({
    ...common,
    type: v.literal("draft"),
    saved: time,
    file: v.nullable(v.string()),
    text: v.string(),
    ignored: v.array(v.object({ start: offset, end: offset, name: v.string() })),
  }),
  v.looseObject({ ...common, type: v.literal("ignore"), words: v.string() }),
  v.looseObject({
    ...common,
    type: v.literal("mistake"),
    saved: time,
    rule: v.string(),
    wrong: v.string(),
    right: v.string(),
    reason: v.nullable(v.string()),
  }),
  v.looseObject({ ...common, type: v.literal("setting"), value: v.boolean() }),
]);

export type Stored = v.InferOutput<typeof schema>;
export type RecordOf<T extends Stored["type"]> = Extract<Stored, { type: T }>;
export type Draft = RecordOf<"draft">;
export type Mistake = RecordOf<"mistake">;
export type IgnoredPlace = Draft["ignored"][number];

/** Undefined for a record of a newer version, or a damaged one. */
export function understood(value: unknown): Stored | undefined {
  return v.is(schema, value) ? value : undefined;
}

export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** crypto.randomUUID is missing on a classroom's plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
export const now = () => new Date().toISOString();
