#include "core/document/game_summary.h"

#include "core/game/wording.h"
#include "core/rules/notation.h"
#include "core/rules/symmetry.h"

#include <array>

namespace wuzi {
namespace {

struct NamedOpening {
    std::string_view thirdMove;
    const char* name;
};

/// After h8 h9, and then after h8 i9.
constexpr std::array<NamedOpening, GameSummary::openingCount> namedOpenings{
    NamedOpening{"h10", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kansei")},
    NamedOpening{"i10", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Keigetsu")},
    NamedOpening{"j10", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Sosei")},
    NamedOpening{"i9", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kagetsu")},
    NamedOpening{"j9", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Zangetsu")},
    NamedOpening{"i8", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Ugetsu")},
    NamedOpening{"j8", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kinsei")},
    NamedOpening{"h7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Shōgetsu")},
    NamedOpening{"i7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kyūgetsu")},
    NamedOpening{"j7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Shingetsu")},
    NamedOpening{"h6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Zuisei")},
    NamedOpening{"i6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Sangetsu")},
    NamedOpening{"j6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Yūsei")},
    NamedOpening{"j10", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Chōsei")},
    NamedOpening{"j9", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kyōgetsu")},
    NamedOpening{"j8", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Kōsei")},
    NamedOpening{"j7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Suigetsu")},
    NamedOpening{"j6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Ryūsei")},
    NamedOpening{"i8", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Ungetsu")},
    NamedOpening{"i7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Hogetsu")},
    NamedOpening{"i6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Rangetsu")},
    NamedOpening{"h7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Gingetsu")},
    NamedOpening{"h6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Myōjō")},
    NamedOpening{"g7", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Shagetsu")},
    NamedOpening{"g6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Meigetsu")},
    NamedOpening{"f6", QT_TRANSLATE_NOOP("wuzi::GameSummary", "Suisei")},
};
constexpr int directOpenings = GameSummary::openingCount / 2;

int openingOf(const std::vector<Move>& moves, int size)
{
    if (size != defaultBoardSize || moves.size() < 3 || toString(moves[0]) != "h8")
        return GameSummary::openingCount;
    for (const Symmetry symmetry : allSymmetries) {
        const std::string second = toString(transformed(moves[1], symmetry, size));
        const std::string third = toString(transformed(moves[2], symmetry, size));
        for (int opening = 0; opening < GameSummary::openingCount; ++opening) {
            if (second == (opening < directOpenings ? "h9" : "i9") &&
                third == namedOpenings[opening].thirdMove)
                return opening;
        }
    }
    return GameSummary::openingCount;
}

} // namespace

GameSummary GameSummary::of(const GameRecord& game)
{
    const Outcome outcome = game.finalOutcome();
    Result result = outcome.isOver() ? Result::Drawn : Result::None;
    if (outcome.winner != Stone::None)
        result = outcome.winner == Stone::Black ? Result::BlackWon : Result::WhiteWon;
    const std::vector<Move> moves = game.mainLine();
    return {game.playerName(Stone::Black),
            game.playerName(Stone::White),
            game.tree.value(NodeId::Root, "EV"),
            game.tree.value(NodeId::Root, "DT"),
            result,
            game.hasSetUp(NodeId::Root) ? openingCount : openingOf(moves, game.variant.size),
            static_cast<int>(moves.size())};
}

QString GameSummary::resultName(Result result)
{
    if (result == Result::None)
        return tr("No result");
    const Stone winner = result == Result::BlackWon ? Stone::Black : Stone::White;
    return Wording::result({Ending::Recorded, result == Result::Drawn ? Stone::None : winner});
}

QString GameSummary::openingName(int opening)
{
    if (opening == openingCount)
        return {};
    return QString(opening < directOpenings ? "D%1 %2" : "I%1 %2")
        .arg(opening % directOpenings + 1)
        .arg(tr(namedOpenings[opening].name));
}

} // namespace wuzi
