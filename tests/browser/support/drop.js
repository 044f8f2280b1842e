/** Drops one file for each name on `target`, all holding `text`. */
export async function dropFiles(target, names, text) {
  const fill = ([names, text]) => {
    const data = new DataTransfer();
    for (const name of names) data.items.add(new File([text], name));
    return data;
  };
  await target.dispatchEvent("drop", { dataTransfer: await target.page().evaluateHandle(fill, [names, text]) });
}
