// @ts-check
// Asking the server for a table. It knows elements by reference: a node of a stored page, or a path in a capture.

/**
 * @template T
 * @typedef {object} Fields
 * @property {object[]} columns
 * @property {(T | null)[][]} records
 * @property {boolean} many
 * @property {T[]} rejected
 */

/**
 * @typedef {number | string} Reference
 * @typedef {{element?: Element, reference?: Reference}} Handle An element, in a form that outlives one capture.
 *
 * @typedef {object} Source The page at one moment.
 * @property {(reference: Reference) => Element | undefined} elementAt
 * @property {(handle: Handle, needsSameText: boolean) => Reference | undefined} referTo Nothing if it has left the page.
 * @property {(body: object) => Promise<any>} edit Sends a request for a table.
 *
 * @typedef {object} Draft
 * @property {Fields<Handle> | null} examples
 * @property {boolean} automatic Whether the server may still choose between one row and many.
 *
 * @typedef {{type: string, element?: Handle, row?: Handle, column?: number}} Action
 *
 * @typedef {object} Table
 * @property {string[]} names
 * @property {({text: string, url: string | null} | null)[][]} rows The first few hundred.
 * @property {number} count
 * @property {boolean} many
 * @property {{text: string, is_chosen: boolean}[][]} parts For each column, its whole text and the parts of that.
 * @property {number | null} awaited The column that the next click fills, because it has no value yet.
 * @property {string | null} next_url
 *
 * @typedef {object} Answer
 * @property {Source} source
 * @property {Draft} draft
 * @property {boolean} hasChanged Whether the action changed the draft.
 * @property {Fields<Reference> | null} fields All the rows, as they are saved.
 * @property {Table | null} table
 * @property {Handle[]} starts The first element of each row.
 * @property {import("../picker/pointer.js").LitRow[]} litRows
 * @property {number | null} column
 * @property {string} message
 */

const REFUSED = 422;

/**
 * Whether an action made no sense. Then the table is still right, and there is no use in trying again.
 * @param {unknown} error
 */
export function isRefusal(error) {
  return /** @type {{status?: number}} */ (error).status === REFUSED;
}

/**
 * Applies an action to a draft, or with none just reads the page again.
 * @param {Source} source
 * @param {Draft} draft
 * @param {Action | null} action
 * @param {number} limit Of the rows whose texts are sent back.
 * @returns {Promise<Answer>}
 */
export async function askForTable(source, draft, action, limit) {
  const examples = draft.examples && referToExamples(draft.examples, source);
  const { automatic } = draft;
  const result = await source.edit({ examples, automatic, edit: action && referToAction(action, source), limit });
  /** @type {(Reference | null)[][]} */
  const records = result.fields?.records ?? [];
  /** @type {Handle[]} */
  const starts = result.starts.map((/** @type {Reference} */ reference) => hold(reference, source));
  return {
    source,
    draft: { examples: result.examples && holdExamples(result.examples, source), automatic: result.automatic },
    hasChanged: result.changed,
    fields: result.fields,
    table: result.table,
    starts,
    litRows: records.map((record, row) => ({
      start: starts[row].element,
      cells: record.map((reference) => (reference === null ? undefined : source.elementAt(reference))),
    })),
    column: result.column,
    message: result.message,
  };
}

/**
 * @param {Fields<Reference>} examples
 * @param {Source} source
 * @returns {Fields<Handle>}
 */
export function holdExamples(examples, source) {
  return {
    ...examples,
    records: examples.records.map((record) => record.map((cell) => (cell === null ? null : hold(cell, source)))),
    rejected: examples.rejected.map((reference) => hold(reference, source)),
  };
}

/**
 * @param {Reference} reference
 * @param {Source} source
 * @returns {Handle}
 */
function hold(reference, source) {
  return { reference, element: source.elementAt(reference) };
}

/**
 * Returns the examples that are still on the page. Any record that takes the place of one shows the same roles.
 * @param {Fields<Handle>} examples
 * @param {Source} source
 */
function referToExamples(examples, source) {
  const records = examples.records
    .map((record) => record.map((cell) => cell && source.referTo(cell, false)))
    .filter((record) => !record.includes(undefined));
  if (examples.records.length && !records.length) {
    throw new Error("The values that you clicked have left the page. Bring them back, or clear the columns.");
  }
  const rejected = examples.rejected.map((handle) => source.referTo(handle, true));
  return { ...examples, records, rejected: rejected.filter((reference) => reference !== undefined) };
}

/**
 * @param {Action} action
 * @param {Source} source
 */
function referToAction(action, source) {
  /** @param {Handle | undefined} handle */
  const refer = (handle) => {
    const reference = handle && source.referTo(handle, true);
    if (handle && reference === undefined) {
      throw Object.assign(new Error("That has left the page, or cannot be captured."), { status: REFUSED });
    }
    return reference;
  };
  return { ...action, element: refer(action.element), row: refer(action.row) };
}
