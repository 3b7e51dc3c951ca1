// Messages within an extension carry only text.

export const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror: reject }).readAsDataURL(blob));

/** A file that the background script has sent, as the response that it was. */
export async function responseOf({ name, file, missing }) {
  return new Response(await (await fetch(file)).blob(), { headers: { "Content-Disposition": name, "Clipwell-Missing-Pictures": missing ?? 0 } });
}

/** An answer to a message has a `value`, or else an error's fields. */
export const answerOf = async (work) => {
  try {
    return { value: await work() };
  } catch ({ message, mustConnect, status }) {
    return { error: { message, mustConnect, status } };
  }
};

export function valueOf({ value, error }) {
  if (error) throw Object.assign(new Error(), error);
  return value;
}
