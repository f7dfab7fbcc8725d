"""A Korean line of bounds, put as LeetCode would put it. What is left in Korean is not read."""

import re

EVERY_STRING = "_strings"
"""Stands for each parameter that holds strings, where a line names none."""
THE_ARGUMENT = "_argument"
"""Stands for a function's only parameter."""

_NAME = r"[A-Za-z_][A-Za-z_\d]*(?:\[[a-z\d]\])*"
_NAMES = rf"{_NAME}(?:, {_NAME})*"
_PARTS = rf"{_NAME}(?:\.length)?(?:, {_NAME}(?:\.length)?)*"
_TOPIC = r" ?[은는이가:] ?(?:(?:모두|각각|항상|전부) )?"
_AMOUNT = r"-?[A-Za-z\d(][A-Za-z\d_^.*/+\-() \[\]]*?"
_COUNTER = r" ?[개명자편회]?"
_NOUN = r"(?:자연수|양의 정수|정수|수|문자열|(?:\d차원 )?(?:정수 |문자열 )?배열|리스트)"
_IS = r" ?(?:입니다|이다)?"
_ITEM = r"(?:(?:각 |모든 )?(?:원소|요소|문자열|값)|모든 수|각 [가-힣]{1,2}(?=[은는]))"
_OWNED = {
    rf"{_ITEM}들?(?:의 값)?": "[i]",
    r"(?:세로 ?\(행\) 길이|행의 개수|길이|크기|원소의 개수)": ".length",
}
_RANGE = re.compile(
    rf"(?P<parts>{_PARTS}){_TOPIC}(?P<length>길이가? )?"
    rf"(?:(?P<low>{_AMOUNT}){_COUNTER} ?(?P<from>이상|보다 크고)(?:,|이고|이며)? ?(?:길이 )?)?"
    rf"(?:(?P<high>{_AMOUNT}){_COUNTER} ?(?P<to>이하|미만|보다 작은))?"
    rf"(?:[인의])? ?(?P<noun>{_NOUN})?{_IS}"
)
_MADE_OF = re.compile(
    rf"({_NAMES}){_TOPIC}(.+?) ?(?:만?으?로만? ?(?:이루어|구성)"
    rf"(?:져 ?있습니다|되어 ?있습니다|집니다|됩니다|$"
    rf"|[진된] 문자열{_IS})|만 (?:포함|사용)합니다)"
)
_SENTENCES = {
    rf"({_NAMES}){_TOPIC}길이가? (\d+)(?:인 {_NOUN})?{_IS}": r"\1.length == \2",
    rf"({_NAMES}){_TOPIC}0이 아닙니다": r"\1 != 0",
    rf"({_NAMES})에는? 중복된 (?:원소|값|숫자|수)[는은이가] 없습니다": r"\1 are distinct",
    r"중복된 (?:원소|값|숫자|수)[는은이가] 없습니다": f"{THE_ARGUMENT} are distinct",
    rf"({_NAMES}){_TOPIC}(\".*\") \w ?개의 문자열로 이루어져 있습니다": r"\1 is \2",
    rf"({_PARTS}){_TOPIC}(\d+)[을를] 넘지 않습니다": r"\1 <= \2",
    rf"({_PARTS}){_TOPIC}(\d+){_IS}": r"\1 == \2",
    rf"({_PARTS}){_TOPIC}({_PARTS})[와과] 같습니다": r"\1 == \2",
    rf"({_PARTS}){_TOPIC}짝수{_IS}": r"\1 is even",
    rf"({_PARTS}){_TOPIC}홀수{_IS}": r"\1 is odd",
    rf"({_PARTS}){_TOPIC}(\d+)의 배수{_IS}": r"\1 is a multiple of \2",
    rf"{_NAMES}{_TOPIC}\[.*\]의? (?:형태|꼴)로,? (.*<.*?)[을를] 만족합니다": r"\1",
    rf"({_NAMES}){_TOPIC}(\".*\") (?:둘 |\w 가지 )?중 하나(?:의 값을 갖습니다|{_IS})": r"\1 is \2",
    rf"({_NAMES})(?:에서|에는) 같은 \w+가 (?:두 번|2개) 이상 \w+ 않습니다": r"\1 are distinct",
    rf"({_PARTS}){_TOPIC}(?:서로 )?(?:같습니다|동일합니다)": r"\1 are equal",
    rf"({_NAMES})(?:에?는|에?은) (?:각각 )?"
    r"(?:중복된 (?:원소|값|숫자)[를을이가] |같은 \w+가 중복해서 )"
    r"(?:갖지|가지지|들어있지|존재하지) 않습니다": r"\1 are distinct",
    rf"({_NAMES}){_TOPIC}(?:중복되지 않습니다|(?:서로 )?다릅니다|유일합니다)": r"\1 are distinct",
    rf"({_NAMES}){_TOPIC}(-?\d+(?:(?:,| 또는) ?-?\d+)+)(?: 중 하나)?{_IS}": r"\1 is \2",
    rf"({_NAMES}){_TOPIC}(?:오름|비내림)차순(?:으로)? 정렬되어 있습니다": r"\1 is sorted",
    rf"({_NAME}){_TOPIC}(\[[a-z, ]+\]) ?(?:꼴|형태|형식)(?:의 {_NOUN})?{_IS}": r"\1 == \2",
    rf"({_NAMES}){_TOPIC}((?:알파벳 |영어 )?[대소]+문자){_IS}": r"\1 consists of \2",
}
_LETTERS = {
    r"(?:영문 ?|영어 ?|영|알파벳 ?)*대소문자": "letters",
    r"(?:영문 ?|영어 ?|영|알파벳 ?)*소문자(?: 알파벳)?": "lowercase letters",
    r"(?:영문 ?|영어 ?|영|알파벳 ?)*대문자(?: 알파벳)?": "uppercase letters",
    r"(?:영문 |영어 )?알파벳|영문자": "letters",
    r"(?:0(?:부터 |~)9까지의? |아라비아 )?(?:숫자|정수 문자|한 ?자리 숫자)": "digits",
    r"공백(?: ?문자)?": "spaces",
    r"문자 ": "",
    r" ?(?:와|과|또는|혹은|및|그리고) ": ", ",
}
_EXPLAINS = re.compile(
    r"(?i)return|리턴|정답|^예를 들어|수도? 있습니다$|않을 수도"
    r"|정해져 ?있지 않습니다$|담(?:겨|고) ?있습니다$"
    r"|(?:간주|구분|의미|뜻|취급|무시|가정)(?:합니다|입니다)$|나타냅니다$"
    r"|유의해 ?주세요$|^주의|해야 합니다$"
)
_TELLS_WHAT_TO_RETURN = re.compile(r"(?i)(?!.*(?:주어|입력)).*(?:경우|다면).*return ?합니다")
_NARROWS = re.compile(r"주어[지집]|입력|항상|반드시|모두|없습니다|이상|이하|<|형태|중복")
_HANGUL = re.compile("[가-힣]")


def is_korean(line: str) -> bool:
    return bool(_HANGUL.search(line))


def in_english(line: str) -> list[str]:
    """Empty for a line that puts no bound on the input."""
    if _EXPLAINS.search(line) and not _NARROWS.search(line):
        return []
    if _TELLS_WHAT_TO_RETURN.fullmatch(line):
        return []
    line = _with_plain_parts(line)
    if found := _RANGE.fullmatch(line):
        return _range(found)
    if found := _MADE_OF.fullmatch(line):
        return [f"{found[1]} consists of {_letters(found[2])}"]
    for sentence, english in _SENTENCES.items():
        if found := re.fullmatch(sentence, line):
            return [_letters(found.expand(english))]
    if "<" in line:
        chain, _, remark = (
            line.partition(", ") if line.endswith(("자연수", "다")) else (line, "", "")
        )
        if remark and _RANGE.fullmatch(remark):
            return [chain, *in_english(remark)]
    return [line]


def _with_plain_parts(line: str) -> str:
    """`문자열 a와 b의 길이` becomes `a.length, b.length`."""
    line = re.sub(r"^[가-힣 ]+ \w+ : (?=.*<)", "", line)
    line = re.sub(rf'^"({_NAME})"(?=[의은는])', r"\1", line)
    line = re.sub(r"(?<=[A-Za-z\d\]]) (?:배열|문자열)?(?=[의은는]| 각)", "", line)
    line = re.sub(r"보다 (?:크거나 같|같거나 [크큰])[고은]?", " 이상", line)
    line = re.sub(r"보다 (?:작거나 같|같거나 작)[고은]", " 이하", line)
    line = re.sub(r"(\d+)억", r"\g<1>00000000", line)
    line = re.sub(r"^문자열(?=[은의])", EVERY_STRING, line)
    line = re.sub(rf"^(?:[가-힣]+,? )*(?<![은는] )(?={_NAME} ?[의은는와과:])", "", line)
    line = re.sub(r"(?<=[A-Za-z\d\]])(?:의 길이)?[와과] (?=[A-Za-z])", ", ", line)
    before = ""
    while before != line:
        before = line
        for words, suffix in reversed(_OWNED.items()):
            line = _with_suffix(line, words, suffix)
    return line


def _with_suffix(line: str, words: str, suffix: str) -> str:
    def each_with_it(found: re.Match[str]) -> str:
        return ", ".join(name + suffix for name in found[1].split(", "))

    return re.sub(rf"({_NAMES})(?:의 ?| ){words}(?!의 개수)", each_with_it, line)


def _range(found: re.Match[str]) -> list[str]:
    parts = found["parts"]
    if found["length"]:
        parts = ", ".join(f"{part}.length" for part in parts.split(", "))
    lines = (
        [f"1 <= {parts}"] if found["noun"] in ("자연수", "양의 정수") and not found["low"] else []
    )
    if found["low"]:
        lines.append(f"{found['low']} {'<=' if found['from'] == '이상' else '<'} {parts}")
    if found["high"]:
        lines.append(f"{parts} {'<=' if found['to'] == '이하' else '<'} {found['high']}")
    return lines


def _letters(text: str) -> str:
    for words, english in _LETTERS.items():
        text = re.sub(words, english, text)
    return text
