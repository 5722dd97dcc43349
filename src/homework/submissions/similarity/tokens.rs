//! Splits Python into statements of tokens, in one pass. Any text will do, whether or not it parses.

const OPERATORS: [&str; 23] = [
    "**=", "//=", ">>=", "<<=", "==", "!=", "<=", ">=", "->", ":=", "+=", "-=", "*=", "/=", "%=",
    "&=", "|=", "^=", "@=", "**", "//", "<<", ">>",
];
const BLOCK_OPENERS: [&str; 12] = [
    "if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class",
    "async",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    /// What stands between the quotes.
    Text(&'a str),
    /// A number, an operator, a bracket, or the prefix of a text.
    Sign(&'a str),
}

use Token::{Sign, Text, Word};

impl Token<'_> {
    pub fn opens(self) -> bool {
        matches!(self, Sign("(" | "[" | "{"))
    }

    pub fn closes(self) -> bool {
        matches!(self, Sign(")" | "]" | "}"))
    }
}

pub(super) struct Statement<'a> {
    /// How many blocks it lies in.
    pub depth: usize,
    /// There is at least one.
    pub tokens: Vec<Token<'a>>,
}

/// Leaves out docstrings and `pass`. Lines must end in `\n`.
pub(super) fn statements(mut rest: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    let mut indents = vec![0];
    while !rest.is_empty() {
        let indent = rest.len() - rest.trim_start_matches([' ', '\t']).len();
        let line = logical_line(&mut rest);
        if line.is_empty() {
            continue;
        }
        while indents.last().is_some_and(|it| *it > indent) {
            indents.pop();
        }
        if indents.last() != Some(&indent) {
            indents.push(indent);
        }
        split(&line, indents.len() - 1, &mut statements);
    }
    statements.retain(|it| {
        let is_text = |it: &Token| matches!(it, Text(_) | Sign("r"));
        it.tokens != [Word("pass")] && !it.tokens.iter().all(is_text)
    });
    statements
}

/// Gives `if a: b; c` the statements that it would have on three lines.
fn split<'a>(line: &[Token<'a>], mut depth: usize, statements: &mut Vec<Statement<'a>>) {
    let mut in_header = matches!(line[0], Word(it) if BLOCK_OPENERS.contains(&it));
    let mut tokens = Vec::new();
    // For each open bracket: whether a last comma in it would change nothing, as it does in `(a,)`.
    let mut brackets: Vec<bool> = Vec::new();
    for (place, &token) in line.iter().enumerate() {
        if token.opens() {
            let follows_name = matches!(tokens.last(), Some(&Word(it)) if !is_keyword(it));
            brackets.push((token == Sign("(")) == follows_name);
        } else if token.closes() {
            brackets.pop();
        } else if let (Sign(","), Some(is_idle)) = (token, brackets.last_mut()) {
            let is_last = line.get(place + 1).is_some_and(|it| it.closes());
            if std::mem::replace(is_idle, true) && is_last {
                continue;
            }
        }
        let ends_header = in_header && token == Sign(":");
        if brackets.is_empty() && (ends_header || token == Sign(";")) {
            let tokens = std::mem::take(&mut tokens);
            statements.push(Statement { depth, tokens });
            depth += usize::from(ends_header);
            in_header = false;
        } else {
            tokens.push(token);
        }
    }
    statements.push(Statement { depth, tokens });
}

pub(super) fn is_keyword(word: &str) -> bool {
    const OTHERS: [&str; 23] = [
        "and", "as", "assert", "await", "break", "continue", "del", "from", "global", "import",
        "in", "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "yield", "None",
        "True", "False",
    ];
    BLOCK_OPENERS.contains(&word) || OTHERS.contains(&word)
}

/// Takes tokens up to the end of a line that lies outside all brackets.
fn logical_line<'a>(rest: &mut &'a str) -> Vec<Token<'a>> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let mut tokens = Vec::new();
    let mut brackets = 0usize;
    while let Some(first) = rest.chars().next() {
        if first == '#' {
            take_while(rest, |it| it != '\n');
        } else if rest.starts_with("\\\n") {
            take(rest, 2);
        } else if first.is_whitespace() {
            take(rest, first.len_utf8());
            if first == '\n' && brackets == 0 {
                break;
            }
        } else if first == '"' || first == '\'' {
            tokens.push(Text(quoted(rest)));
        } else if first.is_ascii_digit() {
            tokens.push(Sign(take_while(rest, |it| is_in_word(it) || it == '.')));
        } else if is_in_word(first) {
            let word = take_while(rest, is_in_word);
            let is_prefix = word.len() <= 2 && word.chars().all(|it| "rbfuRBFU".contains(it));
            if !is_prefix || !rest.starts_with(['"', '\'']) {
                tokens.push(Word(word));
            } else if word.contains(['f', 'F']) {
                tokens.push(Sign(word));
                formatted(quoted(rest), &mut tokens);
            } else {
                tokens.push(Sign(word));
            }
        } else {
            let operator = OPERATORS.iter().find(|it| rest.starts_with(**it));
            let token = Sign(take(rest, operator.map_or(first.len_utf8(), |it| it.len())));
            brackets += usize::from(token.opens());
            brackets = brackets.saturating_sub(usize::from(token.closes()));
            tokens.push(token);
        }
    }
    tokens
}

/// The fields of an f-string are code. It cannot hold its own quotes, so this recurses four deep at most.
fn formatted<'a>(mut rest: &'a str, tokens: &mut Vec<Token<'a>>) {
    while !rest.is_empty() {
        if rest.starts_with("{{") {
            tokens.push(Text(take(&mut rest, 2)));
        } else if rest.starts_with('{') {
            let end = rest.find('}').map_or(rest.len(), |it| it + 1);
            let mut field = take(&mut rest, end);
            while !field.is_empty() {
                tokens.extend(logical_line(&mut field));
            }
        } else {
            tokens.push(Text(take_while(&mut rest, |it| it != '{')));
        }
    }
}

/// Takes a text with its quotes. One that is never closed ends with its line, or if triple with the file.
fn quoted<'a>(rest: &mut &'a str) -> &'a str {
    let is_triple = rest.starts_with("\"\"\"") || rest.starts_with("'''");
    let quotes = take(rest, if is_triple { 3 } else { 1 });
    let mut characters = rest.char_indices();
    while let Some((place, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '\n' && !is_triple {
            return take(rest, place);
        } else if rest[place..].starts_with(quotes) {
            return &take(rest, place + quotes.len())[..place];
        }
    }
    std::mem::take(rest)
}

fn take<'a>(rest: &mut &'a str, bytes: usize) -> &'a str {
    let (taken, left) = rest.split_at(bytes);
    *rest = left;
    taken
}

fn take_while<'a>(rest: &mut &'a str, goes_on: impl Fn(char) -> bool) -> &'a str {
    take(rest, rest.find(|it| !goes_on(it)).unwrap_or(rest.len()))
}
