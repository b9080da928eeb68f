//! Errors, JSON and arrays, between the two languages.

use base::tr;
use numpy::{Element, IntoPyArray, PyArray2, PyArrayMethods};
use paiju::Code;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

pyo3::import_exception!(paiju._errors, Error);

/// The failure as a `paiju.Error`.
pub(crate) fn raised(error: paiju::Error) -> PyErr {
    let code = json!(error.code).as_str().unwrap_or_default().to_owned();
    Error::new_err((code, error.text.en, error.text.zh, error.field))
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for paiju::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(raised)
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|cause| {
        raised(
            Code::BadRequest
                .because(tr!("cannot read a value: {cause}", "无法读取某个值：{cause}")),
        )
    })
}

pub(crate) fn to_json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("paiju's types have only texts for keys")
}

/// `values` as an array with rows of `width`. Nothing is copied.
pub(crate) fn rows<T: Element>(
    py: Python<'_>,
    values: Vec<T>,
    width: usize,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    let height = values.len() / width;
    values.into_pyarray(py).reshape([height, width])
}
