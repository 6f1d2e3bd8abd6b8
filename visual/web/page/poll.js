import { el, fill } from "./dom.js";

/** @typedef {{id: string, phase: string, prompt: string, choices: string[] | null, round: number, answer?: string, why?: string}} Poll */
/** @typedef {{poll: string, answer: string, right?: boolean}} Ballot */

/**
 * Keeps an area showing the question that is on, and this seat's answer to it.
 * @param {import("./link.js").Link} link
 * @param {HTMLElement} area
 */
export function followPolls(link, area) {
  /** @type {Poll} */
  let poll = { id: "", phase: "", prompt: "", choices: null, round: 0 };
  /** @type {Ballot} */
  let ballot = { poll: "", answer: "" };
  let [answers, status] = [el("section"), el("div")];
  const vote = (/** @type {string} */ answer) => link.send("vote", { poll: poll.id, answer });

  const update = () => {
    const mine = ballot.poll === poll.id ? ballot.answer : "";
    if (poll.phase !== "open") fill(answers);
    else if (poll.choices?.length) fill(answers, ...poll.choices.map((text, i) => choice(i, text, text === mine, vote)));
    else if (!answers.firstChild) fill(answers, answerForm(mine, vote));
    fill(status, ...verdict(poll, mine, ballot.right));
  };
  link.on("poll", (/** @type {Poll} */ next) => {
    const isNew = next.id !== poll.id;
    poll = next;
    if (!poll.phase) fill(area);
    else if (isNew || !area.firstChild) {
      const prompt = el("h2", { tabindex: "-1" }, (poll.round > 1 ? "Vote again: " : "") + poll.prompt);
      [answers, status] = [el("section"), el("div", { role: "status" })];
      fill(area, el("section", { class: "card" }, prompt, answers, status));
      prompt.focus();
    }
    update();
  });
  link.on("ballot", (/** @type {Ballot} */ next) => {
    ballot = next;
    update();
  });
}

/**
 * @param {number} i
 * @param {string} text
 * @param {boolean} chosen
 * @param {(answer: string) => void} vote
 */
function choice(i, text, chosen, vote) {
  const letter = String.fromCharCode(65 + i);
  return el("button", { id: `choice-${letter}`, class: "choice", "aria-pressed": String(chosen), click: () => vote(text) }, el("b", {}, letter), el("span", {}, text));
}

/**
 * @param {string} given
 * @param {(answer: string) => void} vote
 */
function answerForm(given, vote) {
  const input = el("input", { id: "answer", maxlength: "100", autocomplete: "off", autocapitalize: "off", "aria-label": "Your answer", placeholder: "Your answer", value: given });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    vote(input.value);
  };
  return el("form", { submit }, el("div", { class: "row" }, input, el("button", { id: "Send", class: "primary" }, "Send")));
}

/**
 * @param {Poll} poll
 * @param {string} mine
 * @param {boolean | undefined} right
 */
function verdict(poll, mine, right) {
  const said = mine ? `You said ${mine}.` : "You didn't answer.";
  if (poll.phase === "open") return [mine !== "" && el("p", { class: "muted" }, `${said} You can still change it.`)];
  if (poll.phase === "closed") return [el("p", {}, `The vote has closed. ${said}`)];
  const answer = right ? `✓ Right: ${poll.answer}` : `${mine ? "✗ " : ""}${said} The answer is ${poll.answer}.`;
  return [el("section", {}, el("p", { class: right ? "right" : mine ? "wrong" : "" }, answer), Boolean(poll.why) && el("p", {}, poll.why))];
}
