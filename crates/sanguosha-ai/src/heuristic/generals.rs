//! Choosing a general.

use sanguosha::{General, Mode, Role};

use super::mind::Mind;

impl Mind<'_> {
    pub(super) fn general(&self, general: General) -> f32 {
        let [in_a_duel, as_lord, otherwise] = edges(general);
        f32::from(match self.view.role() {
            _ if self.view.seats().len() == 2 => in_a_duel,
            Role::Lord if self.view.mode() != Mode::TwoVsTwo => as_lord,
            _ => otherwise,
        })
    }
}

/// The points of win rate that a general adds in this bot's games against itself, with generals
/// dealt at random: in a duel, as the lord of six players, and in another of the six seats.
/// `examples/generals.rs` measures them; those of the standard pack were taken among themselves.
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
        General::XIAHOU_YUAN => [-7, -14, -3],
        General::CAO_REN => [-11, -8, -5],
        General::HUANG_ZHONG => [12, -5, -2],
        General::WEI_YAN => [0, 2, -4],
        General::XIAO_QIAO => [2, -4, -1],
        General::ZHOU_TAI => [-5, -2, 0],
        General::ZHANG_JIAO => [4, 1, 2],
        General::YU_JI => [-1, 11, -2],
        General::DIAN_WEI => [11, -8, 2],
        General::XUN_YU => [-9, 10, 10],
        General::PANG_TONG => [2, 5, 2],
        General::WOLONG => [2, -4, 0],
        General::TAISHI_CI => [-6, -10, -4],
        General::YUAN_SHAO => [-18, -6, -4],
        General::YAN_LIANG_WEN_CHOU => [-11, -13, -5],
        General::PANG_DE => [3, -5, 1],
        General::XU_HUANG => [10, -5, -1],
        General::CAO_PI => [-25, -6, 0],
        General::MENG_HUO => [9, 18, 2],
        General::ZHU_RONG => [-4, -3, 6],
        General::SUN_JIAN => [7, 5, 0],
        General::LU_SU => [3, 6, 6],
        General::DONG_ZHUO => [-4, -6, 2],
        General::JIA_XU => [6, 5, 2],
        General::ZHANG_HE => [2, 1, 8],
        General::DENG_AI => [16, 15, 8],
        General::JIANG_WEI => [28, 14, 5],
        General::LIU_SHAN => [7, 5, 1],
        General::SUN_CE => [28, 24, 6],
        General::ZHANG_ZHAO_ZHANG_HONG => [-30, -11, -8],
        General::ZUO_CI => [4, 4, 1],
        General::CAI_WENJI => [-17, -12, -4],
        _ => [0; 3],
    }
}
