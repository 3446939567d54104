// Wording only supports what the structure shows: none of this is asked of a comment unless code vanished under it.

import { once } from "../lazy.ts";

/** Built on first use: most edits never need them. */
const anyOf = (...patterns: string[]) => once(() => new RegExp(patterns.join("|"), "i"));

const THINGS =
  "(?:code|file|class|module|component|logic|implementation|content|body|method|function|handler|route|test|case|import|field|propert|member|config|setting|option|rule|style|step|line|entr|section|helper|definition|endpoint|stuff)\\w*";

const saysUnchanged = anyOf(
  `^\\W*(?:the |all |your |keep (?:the |all )?)?(?:rest|remainder) of (?:\\S+ ){0,3}?${THINGS}(?: (?:goes )?here| continues| follows| below)?\\W*$`,
  `^\\W*(?:the |all |your |keep (?:the |all )?)?(?:existing|remaining|previous|original|other|more) (?:\\S+ ){0,2}?${THINGS}(?: (?:go(?:es)? )?here| continues?| follows?| remains?| stays?| above| below)?\\W*$`,
  `(?:^\\W*|\\b(?:rest|else|others|${THINGS})\\b.{0,40}?)\\b(?:unchanged|untouched|unmodified|omitted|elided|(?:(?:remains?|stays?|is|are) (?:exactly )?the same)|(?:same )?as (?:before|previously|(?:it|they) w(?:as|ere))|as[- ]is)(?: (?:here|below|above|from (?:before|here|\\w+ \\w+)))?\\W*$`,
  "\\bfor brevity\\b|^\\W*(?:snip|no changes?(?: (?:here|below|above|needed))?|same as (?:above|(?:the )?original)|keep (?:the )?(?:rest|existing\\b.*))\\W*$",
  "unverändert|wie (?:zuvor|bisher|vorher|gehabt)|bleibt gleich|restliche[rn]? code|rest des codes",
  "inchangé|reste du (?:code|fichier)|code existant|sin cambios|resto del (?:código|codice|archivo|file)|código existente",
  "permanece(?:n|m)? igua|inalterad|sem alteraç|rest(?:o|ante) do código|invariat[oaie]\\b|ongewijzigd|oförändra|uændret|uendret",
  "bez zmian|beze změn|değişmedi|aynı kal|geri kalan|tidak berubah|không (?:thay )?đổi|giữ nguyên",
  "без изменени|остальной код|без змін|решта коду|بدون تغيير|باقي الكود|ללא שינוי|अपरिवर्तित",
  "不变|不變|(?:其余|其餘|其他|其它|现有|原有)的?(?:代码|代碼|程式碼|方法|部分)|省略|同上|変更なし|既存のコード|残りのコード|そのまま|생략|기존 코드|나머지 코드|변경 없|동일",
);

const ELLIPSIS = /^[\s([]*(?:\.{3}|…|。。。|⋯)/;

const TRAILS_OFF = /(?:\.{3}|…|。。。|⋯)[\s)\]]*$/;

/** Work to come, why the code went, or a heading. */
const explains = anyOf(
  "\\b(?:todo|fixme|xxx|hack|note|see|noqa|nolint|eslint|no-?op|nothing|empty|intentional|deliberate|deprecated|obsolete|no longer|now|instead|because|since|not (?:needed|used|supported|implemented)|unused|ignor|disabled|handled|done (?:in|by)|(?:re)?moved|deleted|dropped|replaced|extracted|migrated|generated)",
  "={4}|-{4}|https?:|#\\d|\\w\\.[a-z]{1,4}\\b|`",
  "entfernt|verschoben|nicht mehr|absichtlich|supprim|déplac|volontaire|elimin|movid|removid|ya no|rimoss|spostat|verwijderd|usunię|przenies",
  "удал|перенес|больше не|намеренно|删除|移除|移至|移到|迁移|废弃|不再|无需|已由|改为|待办|待实现|削除|移動|不要|廃止|何もしない|삭제|제거|이동",
);

const ENGLISH = /^[ -~]*$/;
const ENGLISH_WORD =
  /\b(?:the|of|to|and|for|is|are|be|this|that|it|with|from|not|if|when|we|by|on|all|only|use|has|have|will|can|here)\b|\w{3}(?:ing|ed)\b/i;

export type Wording = "placeholder" | "explanation" | "other English" | "unknown";

/** "... existing code ..." is nothing but a placeholder, however much is written beside it. */
export function isOutrightPlaceholder(comment: string): boolean {
  return ELLIPSIS.test(comment) && saysUnchanged().test(comment);
}

export function wordingOf(comment: string): Wording {
  const isTodo = /^\W*(?:todo|fixme)\b/i.test(comment);
  if (!isTodo && saysUnchanged().test(comment)) return "placeholder";
  if (explains().test(comment)) return "explanation";
  // At one end only, the dots may continue a sentence or be commented-out code, and structure has to decide.
  const [opens, closes] = [ELLIPSIS.test(comment), TRAILS_OFF.test(comment)];
  if (opens || closes) return opens && closes ? "placeholder" : "unknown";
  return ENGLISH.test(comment) && ENGLISH_WORD.test(comment) ? "other English" : "unknown";
}
