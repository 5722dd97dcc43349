//! Tells the names that a program's author chose from those that Python or the library fixes.
//!
//! A name is chosen only if the program binds it, so `max` never passes for `min`.

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::Token::{self, Sign, Text, Word};
use super::tokens::{Statement, is_keyword};

/// What the library reads from a node, or gives to it.
const LIBRARY: [&str; 17] = [
    "id",
    "members",
    "neighbours",
    "next",
    "previous",
    "leader",
    "epoch",
    "committed",
    "durable",
    "send",
    "broadcast",
    "set_timer",
    "cancel_timer",
    "random",
    "on_boot",
    "on_start",
    "on_write",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    Module,
    /// The place of the statement that begins it.
    Class(usize),
    /// Functions within it share it.
    Function(usize),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name<'a> {
    Variable(Scope, &'a str),
    Attribute(&'a str),
    /// A kind of message and its handler, as `folded` spells it. A timer's ends in `timer`.
    Handler(String),
}

impl Name<'_> {
    pub fn space(&self) -> &'static str {
        match self {
            Name::Variable(..) => "variable",
            Name::Attribute(_) => "attribute",
            Name::Handler(it) if it.ends_with("timer") => "timer",
            Name::Handler(_) => "kind",
        }
    }
}

pub(super) enum Meaning<'a> {
    Fixed(Token<'a>),
    Chosen(Name<'a>),
}

/// An open bracket.
#[derive(Default)]
struct Call<'a> {
    function: &'a str,
    /// The scope whose parameters its keywords name, where that is known.
    callee: Option<Scope>,
    commas: usize,
}

#[derive(Default)]
pub(super) struct Names<'a> {
    statements: &'a [Statement<'a>],
    /// For each statement: the scope that it lies in, and the one that it begins or else that again.
    scopes: Vec<(Scope, Scope)>,
    bound: BTreeSet<(Scope, &'a str)>,
    globals: BTreeSet<(Scope, &'a str)>,
    attributes: BTreeSet<&'a str>,
    enum_members: BTreeSet<&'a str>,
    /// Functions, methods and classes.
    defined: BTreeMap<&'a str, Scope>,
    handlers: BTreeMap<String, Scope>,
    /// Keywords whose function is not known. Parameters that are so named keep their names.
    pinned: BTreeSet<&'a str>,
}

/// The library matches kinds to handlers whatever their case and underscores.
fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn is_reserved(attribute: &str) -> bool {
    LIBRARY.contains(&attribute) || attribute.starts_with("__") && attribute.ends_with("__")
}

fn neighbours<'a>(tokens: &[Token<'a>], place: usize) -> (Token<'a>, Token<'a>) {
    let at = |place: usize| tokens.get(place).copied().unwrap_or(Sign(""));
    (at(place.wrapping_sub(1)), at(place + 1))
}

/// The name that a `def` or a `class` gives.
fn definition<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    match tokens {
        [Word("def" | "class"), Word(name), ..] => Some(name),
        _ => None,
    }
}

/// How many tokens at the start of a statement are the targets of its assignment.
fn targets(tokens: &[Token]) -> usize {
    if matches!(tokens[0], Word(it) if is_keyword(it)) {
        return 0;
    }
    let mut brackets = 0;
    let mut end = 0;
    for (place, token) in tokens.iter().enumerate() {
        brackets += i64::from(token.opens()) - i64::from(token.closes());
        match token {
            Word("lambda") => break,
            Sign(":") if brackets == 0 => return place,
            Sign("=") if brackets == 0 => end = place,
            _ => {}
        }
    }
    end
}

impl<'a> Names<'a> {
    pub fn of(statements: &'a [Statement<'a>]) -> Names<'a> {
        let mut names = Names {
            statements,
            ..Names::default()
        };
        let mut open: Vec<(usize, Scope)> = Vec::new();
        let mut enums = BTreeSet::new();
        for (place, Statement { depth, tokens }) in statements.iter().enumerate() {
            open.truncate(open.partition_point(|it| it.0 < *depth));
            let outer = open.last().map_or(Scope::Module, |it| it.1);
            let inner = match (tokens[0], outer) {
                (Word("class"), _) => Scope::Class(place),
                (Word("def"), Scope::Module | Scope::Class(_)) => Scope::Function(place),
                _ => outer,
            };
            if let Some(name) = definition(tokens) {
                open.push((*depth, inner));
                names.define(name, outer, inner);
            }
            let is_enum = |it: &Token| matches!(it, Word(it) if it.ends_with("Enum"));
            if tokens[0] == Word("class") && tokens.iter().any(is_enum) {
                enums.insert(inner);
            } else if let (true, Word(member)) = (enums.contains(&outer), tokens[0]) {
                names.enum_members.insert(member);
            }
            names.scopes.push((outer, inner));
            names.bind_all(tokens, inner);
        }
        let mut pinned = BTreeSet::new();
        for place in 0..statements.len() {
            names.read(place, &mut pinned);
        }
        Names { pinned, ..names }
    }

    /// What each token of the statement at `place` stands for.
    pub fn meanings(&self, place: usize) -> Vec<Meaning<'a>> {
        self.read(place, &mut BTreeSet::new())
    }

    fn define(&mut self, name: &'a str, outer: Scope, inner: Scope) {
        self.bind(name, outer);
        self.defined.insert(name, inner);
        if let (Some(kind), Scope::Class(_)) = (name.strip_prefix("on_"), outer)
            && !is_reserved(name)
        {
            self.handlers.insert(folded(kind), inner);
        }
    }

    fn bind(&mut self, name: &'a str, scope: Scope) {
        let is_global = self.globals.contains(&(scope, name));
        let scope = if is_global { Scope::Module } else { scope };
        self.bound.insert((scope, name));
        if let Scope::Class(_) = scope {
            self.attributes.insert(name);
        }
    }

    fn bind_all(&mut self, tokens: &[Token<'a>], scope: Scope) {
        let targets = targets(tokens);
        // For each open bracket: whether it is a call or a subscript, or lies within one.
        let mut brackets: Vec<bool> = Vec::new();
        let mut in_list_of_names = false;
        for (place, &token) in tokens.iter().enumerate() {
            let (before, after) = neighbours(tokens, place);
            let is_read = brackets.last() == Some(&true);
            match token {
                Word("for" | "lambda") => in_list_of_names = true,
                Word("in") | Sign(":" | "=") => in_list_of_names = false,
                Word(name) if is_keyword(name) => {}
                Word(name) if tokens[0] == Word("global") => {
                    self.globals.insert((scope, name));
                }
                Word(name) if !after.opens() && after != Sign(".") => {
                    let is_target = place < targets && !is_read || in_list_of_names;
                    let is_parameter = tokens[0] == Word("def")
                        && brackets.len() == 1
                        && matches!(before, Sign("(" | "," | "*" | "**"));
                    if before == Sign(".") {
                        self.attributes.extend(is_target.then_some(name));
                    } else if is_target
                        || is_parameter
                        || before == Word("as")
                        || after == Sign(":=")
                    {
                        self.bind(name, scope);
                    }
                }
                _ if token.opens() => {
                    brackets.push(is_read || before.closes() || matches!(before, Word(_)));
                }
                _ if token.closes() => {
                    brackets.pop();
                }
                _ => {}
            }
        }
    }

    /// Adds to `unplaced` the fields of messages whose handler is not known.
    fn read(&self, place: usize, unplaced: &mut BTreeSet<&'a str>) -> Vec<Meaning<'a>> {
        let tokens = &self.statements[place].tokens;
        let (outer, inner) = self.scopes[place];
        let is_definition = definition(tokens).is_some();
        let mut calls = vec![Call::default()];
        let mut meanings = Vec::new();
        for (place, &token) in tokens.iter().enumerate() {
            let (before, after) = neighbours(tokens, place);
            let in_brackets = calls.len() > 1;
            let call = calls.last_mut().expect("the outermost is never closed");
            let is_keyword_argument = in_brackets && after == Sign("=") && !is_definition;
            let name = match token {
                Word(name) if is_definition && place == 1 => self.variable(name, outer),
                Word(name) if before == Sign(".") => {
                    // A variable called `count` does not make a list's `count()` the author's.
                    let is_foreign = after == Sign("(") && !self.defined.contains_key(name);
                    self.attribute(name).filter(|_| !is_foreign)
                }
                Word(name) if is_keyword_argument => {
                    if call.callee.is_none() && ["send", "broadcast"].contains(&call.function) {
                        unplaced.insert(name);
                    }
                    call.callee.and_then(|it| self.parameter(name, it))
                }
                Word(name) => self.variable(name, inner),
                Text(text) if tokens[0] == Word("durable") => self.attribute(text),
                Text(text) => self.named_by(text, call.function),
                Sign(_) => None,
            };
            let is_kind = matches!((call.function, call.commas), ("send", 1) | ("broadcast", 0));
            if let (true, Some(Name::Handler(kind))) = (is_kind, &name) {
                // After `"a" if x else "b"` the keywords belong to two handlers.
                let is_alone =
                    call.callee.is_none() && after == Sign(",") && before != Word("else");
                call.callee = self.handlers.get(kind).copied().filter(|_| is_alone);
            }
            call.commas += usize::from(token == Sign(","));
            if token.opens() {
                let function = if let Word(it) = before { it } else { "" };
                let callee = self.defined.get(function).copied();
                calls.push(Call {
                    function,
                    callee,
                    commas: 0,
                });
            } else if token.closes() && in_brackets {
                calls.pop();
            }
            meanings.push(name.map_or(Meaning::Fixed(token), Meaning::Chosen));
        }
        meanings
    }

    fn variable(&self, name: &'a str, scope: Scope) -> Option<Name<'a>> {
        let mut scopes = [scope, Scope::Module].into_iter();
        match scopes.find(|it| self.bound.contains(&(*it, name)))? {
            Scope::Class(_) => self.attribute(name),
            _ if self.pinned.contains(name) => None,
            scope => Some(Name::Variable(scope, name)),
        }
    }

    fn parameter(&self, name: &'a str, callee: Scope) -> Option<Name<'a>> {
        let is_bound = self.bound.contains(&(callee, name));
        self.variable(name, callee).filter(|_| is_bound)
    }

    fn attribute(&self, name: &'a str) -> Option<Name<'a>> {
        if is_reserved(name) || !self.attributes.contains(name) {
            return None;
        }
        let handler = match name.strip_prefix("on_") {
            Some(kind) => self.handler(kind),
            None if self.enum_members.contains(name) => self.named_by(name, ""),
            None => None,
        };
        handler.or(Some(Name::Attribute(name)))
    }

    fn handler(&self, kind: &str) -> Option<Name<'a>> {
        let kind = folded(kind);
        self.handlers
            .contains_key(&kind)
            .then_some(Name::Handler(kind))
    }

    /// What a text names, as an argument of `function`. Any other text is a constant.
    fn named_by(&self, text: &'a str, function: &str) -> Option<Name<'a>> {
        let timer = || self.handler(&format!("{text}timer"));
        match function {
            "getattr" | "setattr" | "hasattr" => self.attribute(text),
            "set_timer" | "cancel_timer" => timer(),
            "print" => None,
            _ => self.handler(text).or_else(timer),
        }
    }
}
