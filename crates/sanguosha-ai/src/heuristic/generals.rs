//! Choosing a general.

use sanguosha::{General, Role};

use super::mind::Mind;

impl Mind<'_> {
    pub(super) fn general(&self, general: General) -> f32 {
        let [in_a_duel, as_lord, otherwise] = edges(general);
        f32::from(match self.view.role() {
            _ if self.view.seats().len() == 2 => in_a_duel,
            Role::Lord => as_lord,
            _ => otherwise,
        })
    }
}

/// The points of win rate that a general adds in this bot's games against itself, with generals
/// dealt at random: in a duel, as the lord of six players, and in another of the six seats.
fn edges(general: General) -> [i8; 3] {
    match general {
        General::CAO_CAO => [6, 8, 3],
        General::SIMA_YI => [13, 15, 4],
        General::XIAHOU_DUN => [14, 3, 4],
        General::ZHANG_LIAO => [-18, 4, 7],
        General::XU_CHU => [-14, -13, -5],
        General::GUO_JIA => [10, 19, 9],
        General::ZHEN_JI => [24, 5, 4],
        General::LIU_BEI => [-18, -5, 0],
        General::GUAN_YU => [-1, -9, -2],
        General::ZHANG_FEI => [-8, -11, -4],
        General::ZHUGE_LIANG => [-8, 7, -4],
        General::ZHAO_YUN => [-4, -8, -1],
        General::MA_CHAO => [7, -5, 0],
        General::HUANG_YUEYING => [0, 1, -1],
        General::SUN_QUAN => [17, 1, 1],
        General::GAN_NING => [-5, -7, -2],
        General::LU_MENG => [-9, -7, -5],
        General::HUANG_GAI => [-10, -14, -3],
        General::ZHOU_YU => [10, 2, -4],
        General::DA_QIAO => [-21, 1, -2],
        General::LU_XUN => [-6, -6, -6],
        General::SUN_SHANGXIANG => [-9, 5, 0],
        General::HUA_TUO => [8, 5, 2],
        General::LU_BU => [10, -3, -2],
        General::DIAO_CHAN => [12, 12, 7],
        _ => [0; 3],
    }
}
