//! Feeds values to serde's derives. TOML's own deserializer would refuse them in fixed English,
//! with no path and no suggestion, and would let a misspelt key pass.

use std::fmt;

use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};

use super::{Table, Value, must_be};
use crate::scenario::error::Step;
use crate::scenario::spelling::{quote, unknown};
use crate::scenario::{Error, Result};
use crate::words::{Text, say};

const MAX_TEXT_CHARS: usize = 10_000;

/// Reads a value whose type was not known until other keys had been checked. It stands under `key`.
pub(crate) fn read<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T> {
    read_without(&[], key, value)
}

pub(super) fn read_without<T: DeserializeOwned>(
    hidden: &[&str],
    key: &str,
    value: &Value,
) -> Result<T> {
    let reader = Reader { value, key, hidden };
    T::deserialize(reader).map_err(|fault| reader.explain(fault))
}

/// Refuses a table, called `name`, that has any key but these.
pub(crate) fn only_keys(name: &str, table: &Table, known: &[&str]) -> Result<()> {
    let problem = |typed| {
        let table = quote(name);
        say!(unknown_key { table, typed })
    };
    match table.keys().find(|key| !known.contains(&key.as_str())) {
        Some(stray) => Err(unknown(stray, known, problem).at(stray.as_str())),
        None => Ok(()),
    }
}

#[derive(Debug)]
enum Fault {
    /// A derive knows the key, but not what its table is called.
    Missing(&'static str),
    Explained(Error),
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(complaint: T) -> Fault {
        Fault::Explained(Error::of_value(Text::verbatim(complaint)))
    }

    fn missing_field(key: &'static str) -> Fault {
        Fault::Missing(key)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Fault {}

#[derive(Clone, Copy)]
struct Reader<'a> {
    value: &'a Value,
    /// The key that it stands under. A list's items share the list's.
    key: &'a str,
    hidden: &'a [&'a str],
}

impl Reader<'_> {
    fn explain(self, fault: Fault) -> Error {
        match fault {
            Fault::Missing(key) => Error::missing(key, self.key),
            Fault::Explained(error) => error,
        }
    }

    fn check_keys(self, fields: &[&str]) -> Read<()> {
        let Value::Table(table) = self.value else {
            return Ok(());
        };
        let mut known = fields.to_vec();
        known.retain(|key| !self.hidden.contains(key));
        only_keys(self.key, table, &known).map_err(Fault::Explained)
    }

    fn refuse<T>(self, expected: Text) -> Read<T> {
        Err(de::Error::custom(must_be(expected, self.value)))
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.value {
            Value::Boolean(flag) => visitor.visit_bool(*flag),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::String(text) => visitor.visit_str(text),
            Value::Datetime(date) => visitor.visit_string(date.to_string()),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.value {
            Value::Boolean(flag) => visitor.visit_bool(*flag),
            _ => self.refuse(say!(wanted_flag)),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let limit = MAX_TEXT_CHARS;
        match self.value {
            Value::String(text) if text.chars().count() <= limit => visitor.visit_str(text),
            Value::String(_) => Err(de::Error::custom(say!(text_too_long { limit }))),
            _ => self.refuse(say!(wanted_text)),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.value {
            Value::Array(items) => visitor.visit_seq(Items {
                list: self,
                items: items.iter().enumerate(),
            }),
            _ => self.refuse(say!(wanted_list)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.value {
            Value::Table(table) => visitor.visit_map(Entries {
                table: self,
                entries: table.iter().peekable(),
            }),
            _ => self.refuse(say!(wanted_table)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.check_keys(fields)?;
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_some(self)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct enum identifier ignored_any
    }
}

type Read<T> = std::result::Result<T, Fault>;

/// Reads one part of a list or a table, and adds the step that leads there to any error's path.
fn descend<'de, S: de::DeserializeSeed<'de>>(
    seed: S,
    part: Reader,
    step: impl Into<Step>,
) -> Read<S::Value> {
    (seed.deserialize(part)).map_err(|fault| Fault::Explained(part.explain(fault).at(step)))
}

struct Items<'a> {
    list: Reader<'a>,
    items: std::iter::Enumerate<std::slice::Iter<'a, Value>>,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Read<Option<S::Value>> {
        let item = |(index, value)| descend(seed, Reader { value, ..self.list }, index);
        self.items.next().map(item).transpose()
    }
}

struct Entries<'a> {
    table: Reader<'a>,
    entries: std::iter::Peekable<toml::map::Iter<'a, String, Value>>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let key = self.entries.peek().map(|(key, _)| key.as_str());
        (key.map(|key| seed.deserialize(key.into_deserializer()))).transpose()
    }

    fn next_value_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let (key, value) = self.entries.next().expect("serde asks for the key first");
        let hidden = self.table.hidden;
        descend(seed, Reader { value, key, hidden }, key.as_str())
    }
}
