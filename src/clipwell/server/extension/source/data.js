// Messages within an extension carry only text.

export const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror: reject }).readAsDataURL(blob));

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
