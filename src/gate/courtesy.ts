// Comments that ask for nothing. Every word must be known here, so that a doubtful comment is a finding.

const any = (...lists: string[]): string[] => lists.flatMap((list) => list.split(/,\s*/));

const THANKS = any(
  "thanks, thank you, thank u, thx, ty, tysm, cheers, appreciated, appreciate it, merci, danke, gracias, 谢谢, 감사합니다",
  "ありがとう, ありがと, 有難う, 有り難う, どうも, 感謝, 助かります, 助かりました, あざす, お疲れ様, お疲れさま, おつかれさま, 🙏, 🙇",
);
// Alone, "fix" or "change" would be an order.
const GOOD_WORK = any("good, great, nice, excellent, awesome, neat").flatMap((good) =>
  any("work, job, catch, find, idea, point, stuff, change, fix, cleanup, refactor, solution").map(
    (work) => `${good} ${work}`,
  ),
);
const PRAISE = any(
  ...GOOD_WORK,
  "lgtm, sgtm, looks good, look good, looking good, sounds good, looks fine, looks right, good, great, nice, nicely done",
  "well done, well spotted, perfect, awesome, excellent, cool, neat, lovely, beautiful, brilliant, amazing, fantastic",
  "wonderful, elegant, sweet, wow, bravo, kudos, praise, love, i like, i really like, much better, much cleaner",
  "much clearer, much nicer, very clean, so clean, ship it, til, works now, that works, makes sense",
  "いいね, いいですね, 良いですね, よいですね, いいと思います, 良いと思います, よいと思います, 良さそう, よさそう, いい感じ, 良い感じ",
  "素晴らしい, すばらしい, 素敵, ナイス, 完璧, 最高, さすが, 流石, すごい, 勉強になります, 分かりやすい, わかりやすい, 読みやすい",
);
const ASSENT = any(
  "ok, okay, yes, yep, yeah, sure, fine, agreed, i agree, ack, got it, i see, understood, fair enough, confirmed, +1",
  "you're right, you are right, my bad, my mistake, 了解, 承知, 確認しました, なるほど, はい, 大丈夫, 問題ありません, 問題ない, わかりました",
);
/** These say nothing by themselves. */
const FILLERS = any(
  "a, the, this, that, that's, it, it's, is, i, very, really, so, much, lot, many, again, all, oh, ah, now, to me",
  "looks, one, approach, this change, this fix, the fix, for catching, for the heads up, for the contribution",
  "for the fix, for fixing, for the quick fix, for the change, for the update, for updating, for doing, for adding",
  "for explaining, for the explanation, for clarifying, for checking, for the review, for the pr, for this, overall",
  "ございます, ございました, です, でした, します, しました, いたしました, ね, とても, 本当に, これ, ご対応, 対応, 修正, ご説明, ご指摘",
);
const POINTERS = any(
  "see, comment, comments, inline, below, above, nit, nits, nitpicks, notes, remarks, suggestions, feedback, questions",
  "things, issues, points, request changes, requesting changes, changes requested, needs work, needs changes, ptal",
  "コメント, 指摘, インライン, ご確認, 確認, お願いします, お願いいたします, おねがいします",
);
const POINTER_FILLERS = any(
  "please, pls, my, some, few, couple, of, several, two, three, just, only, minor, small, little, left, added, have",
  "i've, address, check, take a look, have a look, at, but, otherwise, mostly, in line, for details, to address, fix, and",
  "いくつか, 何点か, 数点, 細かい, 少し, 点, を, の, に, が, ので, ください, 残しました, 書きました, よろしく, 見て",
);

/** These object, doubt or ask. Any other emoji is friendly. */
const CRITICAL_EMOJI = /[👎❌❎🚫⛔🛑❓❔❗‼⁉⚠🚨🚩🐛🐞💣💥💩🗑✂🔪🧹🔧🤔🤨🧐😕😟🙁☹😞😢😭😠😡🤬😬😱🤦🤷🙅🤮👀👆👇☝⬆⬇]/u;
const FRIENDLY_SHORTCODE =
  /:(?:\+1|thumbsup|tada|heart|heart_eyes|rocket|clap|pray|bow|100|smile|smiley|ok_hand|raised_hands|sparkles|shipit|white_check_mark):/g;
const EMOJI = "\\p{Extended_Pictographic}";

/** Whether a text is made of nothing but these phrases, with at least one of `telling`. */
function madeOf(telling: string[], fillers: string[], { orEmoji = true } = {}): (text: string) => boolean {
  const pattern = (phrases: string[]): string =>
    phrases
      .toSorted((a, b) => b.length - a.length)
      .map((phrase) => (/\w$/.test(phrase) ? `(?<![a-z0-9])${phrase.replace("+", "\\+")}(?![a-z0-9])` : phrase))
      .join("|");
  const tells = new RegExp(pattern(telling) + (orEmoji ? `|${EMOJI}` : ""), "u");
  const known = new RegExp(pattern([...telling, ...fillers]) + (orEmoji ? `|${EMOJI}` : ""), "gu");
  return (text) => {
    const words = text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\p{Emoji_Modifier}]|\ufe0f|\u200d|\u200b/gu, "")
      .replace(FRIENDLY_SHORTCODE, "👍")
      .replace(/(?<!\w)@[\w-]+(?:\[bot\])?|:-?[)d](?!\w)/g, " ")
      .replaceAll("’", "'")
      .replace(/\s+/g, " ");
    return (
      !CRITICAL_EMOJI.test(words) && tells.test(words) && /^[\s.,!:;*_~()。、〜ー—–-]*$/.test(words.replace(known, ""))
    );
  };
}

/** Unlike a thumb or "sounds good", this is no answer to a question. */
export const isThanks = madeOf(THANKS, FILLERS, { orEmoji: false });
export const isPraise = madeOf([...THANKS, ...PRAISE], FILLERS);
/** As a reply, "ok" and "+1" ask for nothing. On a line of code they might. */
export const isAcknowledgement = madeOf([...THANKS, ...PRAISE, ...ASSENT], FILLERS);
/** A review's body that only points at its threads, such as "see comments". */
export const isPointer = madeOf([...THANKS, ...PRAISE, ...POINTERS], [...FILLERS, ...POINTER_FILLERS]);
