// Marks a typed answer as lessons/lesson/marking.go does. One table of cases tests both.

/**
 * @typedef {{Shape: number, Text: string, Items: Answer[] | null}} Answer
 * @typedef {{shown: string, why: string, hint: string, value: Answer, foreseen: {Text: string, Why: string}[] | null}} Key
 */

const Shape = { other: 0, none: 1, bool: 2, int: 3, float: 4, string: 5, list: 6 };

/** @param {string} text */
function fold(text) {
  const plain = text.replace(/[−–]|->|²/g, (sign) => (sign === "->" ? " " : sign === "²" ? "^2" : "-"));
  return plain.normalize("NFKC").replace(/[^ı]+/g, (run) => run.toLowerCase().toUpperCase().toLowerCase()).replaceAll("ς", "σ").trim();
}

/** The words and numbers of a text. @param {string} text */
function tokens(text) {
  return fold(text)
    .replace(/([\p{L}\p{N}])-|\s-\s/gu, "$1 ")
    .split(/[\s,;:|/→>[\](){}"'“”‘’]/)
    .map((word) => word.replace(/[.!]+$/, ""))
    .filter(Boolean);
}

/** @param {string} text */
const signs = (text) => text.replace(/[\s,"'“”‘’]/g, "");

/** @param {string[]} a @param {string[]} b */
const same = (a, b) => a.join(" ") === b.join(" ");

/** @param {string} text */
const decimal = (text) => (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(text.trim()) ? Number(text) : Number.NaN);

/** @param {Answer} answer @param {string} reply */
function numberMatches(answer, reply) {
  if (/\d *(n|k|hundred|thousand|million|billion)\b|^(o|n|not|log|over|under|above|below)[ (]*[-\d]/.test(fold(reply))) return false;
  let text = fold(reply).replace(/^\p{L}+/u, "").replace(/^[ #=[\](){}"']+|[ #=[\](){}"']+$/g, "");
  text = text.replace(/\p{L}+$/u, "").replace(/[ .]+$/, "");
  if (answer.Shape === Shape.int && /^-?\d{1,3}([, ]\d{3})+$/.test(text)) text = text.replace(/[, ]/g, "");
  if (text === answer.Text) return true;
  const [top, ...bottom] = text.replace(",", ".").split("/");
  const want = Number(answer.Text);
  const got = decimal(top) / (bottom.length ? decimal(bottom.join("/")) : 1);
  const places = bottom.length ? 0 : (top.split(".")[1] ?? "").length;
  const slack = 1e-9 + (places >= 2 && answer.Shape === Shape.float ? 0.5 * 10 ** -places : 0);
  return Math.abs(want) <= 2 ** 53 && Math.abs(got - want) <= slack;
}

/** @param {Answer} answer @returns {string[]} */
const leaves = (answer) => (answer.Shape < Shape.list ? [answer.Text] : (answer.Items ?? []).flatMap(leaves));

/** @param {Answer} answer */
const isFlat = (answer) => answer.Shape >= Shape.list && !answer.Items?.some((item) => item.Shape >= Shape.list);

/** @param {Answer[]} items @param {string} reply */
function groupsMatch(items, reply) {
  const groups = reply.match(/[[({][^[\](){}]*[\])}]/g) ?? [];
  if (groups.length < 2 || !items.every(isFlat)) return true;
  return groups.length === items.length && items.every((item, i) => same(tokens(leaves(item).join(" ")), tokens(groups[i])));
}

/** @param {Answer} answer @param {Answer[]} items @param {string} reply */
function itemsMatch(answer, items, reply) {
  const all = leaves(answer);
  if (all.some((leaf) => tokens(leaf).length === 0)) {
    const bare = signs(all.join(""));
    return [bare, `[${bare}]`].includes(signs(reply));
  }
  const want = tokens(all.join(" "));
  let got = tokens(reply);
  if (got.length === 1 && [...want.join("")].length === want.length) got = [...got[0]];
  if (answer.Shape === Shape.list) return same(want, got) && groupsMatch(items, reply);
  for (const item of items) {
    const piece = tokens(leaves(item).join(" "));
    const stride = want.length === piece.length * items.length ? Math.max(1, piece.length) : 1;
    let at = 0;
    while (at + piece.length <= got.length && !same(got.slice(at, at + piece.length), piece)) at += stride;
    if (at + piece.length > got.length) return false;
    got.splice(at, piece.length);
  }
  return got.length === 0;
}

/** @param {Answer} answer @param {string} reply */
function matches(answer, reply) {
  const words = tokens(reply);
  const saysNothing = ["none", "null", "nil", "nothing", "empty"].includes(words.join(" "));
  switch (answer.Shape) {
    case Shape.bool:
      return (answer.Text === "True" ? ["yes", "y", "true"] : ["no", "n", "false"]).includes(words.join(" "));
    case Shape.none:
      return saysNothing;
    case Shape.int:
    case Shape.float:
      return numberMatches(answer, reply);
    case Shape.string:
    case Shape.other: {
      const want = tokens(answer.Text).join("");
      return want ? want === words.join("") : signs(answer.Text) === signs(reply);
    }
    default:
      return answer.Items?.length ? itemsMatch(answer, answer.Items, reply) : saysNothing || (words.length === 0 && reply.trim() !== "");
  }
}

/** Whether a reply is right and, if the lesson foresaw it, what is wrong with it. @param {Key} key @param {string} reply */
// biome-ignore lint/correctness/noUnusedVariables: player.js calls it
function mark(key, reply) {
  const chosen = key.foreseen?.find((wrong) => wrong.Text === reply);
  const right = !chosen && (reply === key.shown || matches(key.value, reply));
  const foreseen = chosen ?? key.foreseen?.find((wrong) => same(tokens(wrong.Text), tokens(reply)));
  return { right, why: right ? "" : (foreseen?.Why ?? "") };
}
