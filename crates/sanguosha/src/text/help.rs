//! What each card does, for players.

use deck::Lang;

use crate::CardKind;

impl CardKind {
    /// What the card does, in a sentence or two.
    pub fn help(self, lang: Lang) -> &'static str {
        use CardKind::*;
        let (english, chinese) = match self {
            Slash => (
                "Once a turn, a player in your attack range uses a Dodge or takes 1 damage.",
                "每回合限一次，攻击范围内的一名角色须使用闪，否则受到1点伤害。",
            ),
            FireSlash => ("A Slash that deals fire damage.", "造成火焰伤害的杀。"),
            ThunderSlash => ("A Slash that deals thunder damage.", "造成雷电伤害的杀。"),
            Dodge => ("Cancels a Slash aimed at you.", "抵消以你为目标的杀。"),
            Peach => (
                "Recover 1 in your play phase, or give a dying player 1 HP at any time.",
                "出牌阶段回复1点体力，或令一名濒死角色回复1点体力。",
            ),
            Wine => (
                "Once a turn, your next Slash this turn deals 1 more damage. Or, while dying, recover 1.",
                "每回合限一次，本回合你的下一张杀伤害+1；或在你濒死时回复1点体力。",
            ),
            Dismantle => (
                "Discard a card from another player's hand, equipment or judgement area.",
                "弃置一名其他角色区域里的一张牌。",
            ),
            Snatch => (
                "Take a card from the hand, equipment or judgement area of a player at distance 1.",
                "获得距离为1的一名角色区域里的一张牌。",
            ),
            ExNihilo => ("Draw two cards.", "摸两张牌。"),
            Duel => (
                "You and another player take turns to play a Slash, they first. Whoever stops takes 1 damage.",
                "由目标开始，双方轮流打出杀，先不出的一方受到1点伤害。",
            ),
            BorrowedSword => (
                "A player with a weapon uses a Slash on someone you name, or gives you the weapon.",
                "令一名有武器的角色对你指定的角色使用杀，否则将武器交给你。",
            ),
            BarbarianInvasion => (
                "Everyone else plays a Slash or takes 1 damage.",
                "其他角色各须打出一张杀，否则受到1点伤害。",
            ),
            ArrowBarrage => (
                "Everyone else plays a Dodge or takes 1 damage.",
                "其他角色各须打出一张闪，否则受到1点伤害。",
            ),
            PeachGarden => ("Every wounded player recovers 1.", "所有已受伤的角色各回复1点体力。"),
            Harvest => (
                "Turn up a card for each player. Starting with you, each takes one.",
                "亮出与存活人数等量的牌，由你开始每人获得一张。",
            ),
            Nullification => (
                "Cancels a trick for one target, or another Nullification.",
                "抵消一张锦囊对一名角色的效果，或抵消另一张无懈可击。",
            ),
            FireAttack => (
                "A player shows a hand card. Discard one of that suit to deal them 1 fire damage.",
                "目标展示一张手牌，你可以弃置一张同花色的手牌，对其造成1点火焰伤害。",
            ),
            IronChain => (
                "Chain or unchain one or two players: fire and thunder spread among the chained. Or recast it to draw a card.",
                "横置或重置一至两名角色，属性伤害会在连环角色间传导；也可以重铸，摸一张牌。",
            ),
            Indulgence => (
                "Placed on another player. Unless they judge ♥, they skip their play phase.",
                "置于其他角色的判定区：判定不为红桃则跳过出牌阶段。",
            ),
            SupplyShortage => (
                "Placed on a player at distance 1. Unless they judge ♣, they skip their draw phase.",
                "置于距离为1的角色的判定区：判定不为梅花则跳过摸牌阶段。",
            ),
            Lightning => (
                "Placed on yourself. On ♠2 to ♠9 it deals 3 thunder damage; otherwise it moves to the next player.",
                "置于自己的判定区：判定为黑桃2至9则受到3点雷电伤害，否则移给下家。",
            ),
            Crossbow => {
                ("Range 1. You have no limit on Slashes.", "攻击范围1。你使用杀没有次数限制。")
            }
            QinggangSword => ("Range 2. Your Slash ignores armor.", "攻击范围2。你的杀无视防具。"),
            DoubleSwords => (
                "Range 2. A Slash target of the other gender discards a hand card or lets you draw one.",
                "攻击范围2。你的杀指定异性目标后，可以令其弃置一张手牌，或让你摸一张牌。",
            ),
            IceSword => (
                "Range 2. You may prevent your Slash's damage and discard two of the target's cards.",
                "攻击范围2。你可以防止杀的伤害，改为依次弃置目标的两张牌。",
            ),
            GudingBlade => (
                "Range 2. Your Slash deals 1 more damage to a target with an empty hand.",
                "攻击范围2。你的杀对没有手牌的目标伤害+1。",
            ),
            GreenDragonBlade => (
                "Range 3. When your Slash is dodged, you may use another on that player.",
                "攻击范围3。你的杀被闪抵消后，可以对其再使用一张杀。",
            ),
            SerpentSpear => (
                "Range 3. Two hand cards serve as a Slash.",
                "攻击范围3。你可以将两张手牌当杀使用或打出。",
            ),
            Axe => (
                "Range 3. When your Slash is dodged, you may discard two other cards to make it hit.",
                "攻击范围3。你的杀被闪抵消后，可以弃置另外两张牌，令其依然造成伤害。",
            ),
            Halberd => (
                "Range 4. A Slash that empties your hand may have up to three targets.",
                "攻击范围4。你使用的杀是最后的手牌时，可以指定至多三个目标。",
            ),
            VermilionFan => (
                "Range 4. You may turn a plain Slash into a Fire Slash.",
                "攻击范围4。你可以将普通杀当火杀使用。",
            ),
            KylinBow => (
                "Range 5. When your Slash damages its target, you may discard one of their horses.",
                "攻击范围5。你的杀对目标造成伤害时，可以弃置其一张坐骑牌。",
            ),
            EightTrigrams => (
                "When you need a Dodge, you may judge. Red counts as one.",
                "你需要闪时可以判定：若为红色，视为使用或打出了闪。",
            ),
            RenwangShield => ("Black Slashes are void on you.", "黑色的杀对你无效。"),
            VineArmor => (
                "Plain Slashes, Barbarian Invasion and Arrow Barrage are void on you. You take 1 more from fire.",
                "普通杀、南蛮入侵和万箭齐发对你无效；你受到的火焰伤害+1。",
            ),
            SilverLion => (
                "You take at most 1 damage at a time. When it leaves your equipment, recover 1.",
                "你每次至多受到1点伤害；失去装备区里的此牌时回复1点体力。",
            ),
            Jueying | Dilu | ZhuahuangFeidian | Hualiu => (
                "A +1 horse: the distance from others to you is 1 more.",
                "+1马：其他角色与你的距离+1。",
            ),
            Chitu | Dayuan | Zixing => {
                ("A -1 horse: your distance to others is 1 less.", "-1马：你与其他角色的距离-1。")
            }
        };
        lang.pick(english, chinese)
    }
}
