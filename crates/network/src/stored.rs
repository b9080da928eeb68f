//! Weights as bytes. A row is a byte for its step, and then a signed number of steps for each
//! weight. A row of zeros is a step of 0 alone.

use crate::net::{Net, Row, Shape, WIDTH};

impl Net {
    /// Takes a network of this `shape` off the front of `bytes`, or gives `None` if they run out.
    pub fn read(shape: Shape, bytes: &mut &[u8]) -> Option<Net> {
        let mut rows = vec![Row([0; WIDTH]); shape.rows()];
        for row in &mut rows {
            let step = i16::from(*bytes.split_off_first()?);
            if step > 0 {
                for (weight, &steps) in row.0.iter_mut().zip(bytes.split_off(..WIDTH)?) {
                    *weight = step * i16::from(steps.cast_signed());
                }
            }
        }
        Some(Net { shape, rows })
    }

    /// Appends the weights, each rounded to about 1 part in 250 of the largest in its row.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        for Row(row) in &self.rows {
            let largest = row.iter().map(|weight| weight.unsigned_abs()).max().unwrap_or(0);
            let step = largest.div_ceil(127).min(255) as u8;
            bytes.push(step);
            if step > 0 {
                let steps = |&weight: &i16| (f32::from(weight) / f32::from(step)).round() as i8;
                bytes.extend(row.iter().map(steps).map(i8::cast_unsigned));
            }
        }
    }
}
