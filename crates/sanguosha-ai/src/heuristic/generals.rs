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
        General::XIAHOU_YUAN => [-10, -12, -4],
        General::CAO_REN => [-9, -4, -6],
        General::HUANG_ZHONG => [10, -8, -4],
        General::WEI_YAN => [4, 0, -3],
        General::XIAO_QIAO => [1, -2, -2],
        General::ZHOU_TAI => [-4, -3, 1],
        General::ZHANG_JIAO => [6, 4, 4],
        General::YU_JI => [-17, 0, -11],
        General::DIAN_WEI => [13, -8, 2],
        General::XUN_YU => [-10, 10, 9],
        General::PANG_TONG => [4, 5, 3],
        General::WOLONG => [0, -3, 0],
        General::TAISHI_CI => [-4, -7, -4],
        General::YUAN_SHAO => [-20, -5, -5],
        General::YAN_LIANG_WEN_CHOU => [-12, -11, -4],
        General::PANG_DE => [6, 1, 1],
        General::XU_HUANG => [8, -6, 0],
        General::CAO_PI => [-26, -4, -3],
        General::MENG_HUO => [11, 19, 2],
        General::ZHU_RONG => [-8, -3, 6],
        General::SUN_JIAN => [7, 10, 2],
        General::LU_SU => [8, 8, 6],
        General::DONG_ZHUO => [-7, -12, 1],
        General::JIA_XU => [4, 3, 3],
        General::ZHANG_HE => [0, 2, 9],
        General::DENG_AI => [15, 13, 11],
        General::JIANG_WEI => [29, 12, 4],
        General::LIU_SHAN => [8, 7, 3],
        General::SUN_CE => [31, 25, 6],
        General::ZHANG_ZHAO_ZHANG_HONG => [-30, -10, -7],
        General::ZUO_CI => [3, 4, 1],
        General::CAI_WENJI => [-16, -9, -4],
        _ => [0; 3],
    }
}
