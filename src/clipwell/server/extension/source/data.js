// Messages within an extension carry only text.

export const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror: reject }).readAsDataURL(blob));

const KINDS = /^(image\/|font\/|text\/css|application\/(x-)?font|\w+\/octet-stream)/;
const [LARGEST, SECONDS] = [20_000_000, 10];

/** As in a marked page. Null unless it is an image, a stylesheet or a font. */
export async function fetchAsset(url, options) {
  const response = await fetch(url, { ...options, cache: "force-cache", signal: AbortSignal.timeout(SECONDS * 1000) });
  if (!response.ok || !KINDS.test(response.headers.get("Content-Type"))) return null;
  const blob = await response.blob();
  return blob.size > LARGEST ? null : { type: blob.type.split(";")[0], data: (await dataUrlOf(blob)).split(",").pop() };
}

/** An answer to a message has a `value`, or else an error's fields. */
export const answerOf = async (work) => {
  try {
    return { value: await work() };
  } catch ({ message, mustConnect }) {
    return { error: { message, mustConnect } };
  }
};

export function valueOf({ value, error }) {
  if (error) throw Object.assign(new Error(), error);
  return value;
}
