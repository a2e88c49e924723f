#include "core/text/renju_opening.h"

#include "core/rules/notation.h"
#include "core/rules/symmetry.h"
#include "core/rules/variant.h"

#include <algorithm>

namespace wuzi {
namespace {

struct NamedOpening {
    std::string_view thirdMove;
    const char* name;
};

/// After h8 h9, and then after h8 i9.
constexpr std::array<NamedOpening, RenjuOpening::count> namedOpenings{
    NamedOpening{"h10", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kansei")},
    NamedOpening{"i10", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Keigetsu")},
    NamedOpening{"j10", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Sosei")},
    NamedOpening{"i9", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kagetsu")},
    NamedOpening{"j9", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Zangetsu")},
    NamedOpening{"i8", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Ugetsu")},
    NamedOpening{"j8", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kinsei")},
    NamedOpening{"h7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Shōgetsu")},
    NamedOpening{"i7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kyūgetsu")},
    NamedOpening{"j7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Shingetsu")},
    NamedOpening{"h6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Zuisei")},
    NamedOpening{"i6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Sangetsu")},
    NamedOpening{"j6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Yūsei")},
    NamedOpening{"j10", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Chōsei")},
    NamedOpening{"j9", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kyōgetsu")},
    NamedOpening{"j8", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Kōsei")},
    NamedOpening{"j7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Suigetsu")},
    NamedOpening{"j6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Ryūsei")},
    NamedOpening{"i8", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Ungetsu")},
    NamedOpening{"i7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Hogetsu")},
    NamedOpening{"i6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Rangetsu")},
    NamedOpening{"h7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Gingetsu")},
    NamedOpening{"h6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Myōjō")},
    NamedOpening{"g7", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Shagetsu")},
    NamedOpening{"g6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Meigetsu")},
    NamedOpening{"f6", QT_TRANSLATE_NOOP("wuzi::RenjuOpening", "Suisei")},
};
constexpr int directOpenings = RenjuOpening::count / 2;

} // namespace

std::optional<RenjuOpening> RenjuOpening::of(std::span<const Move> moves, int boardSize)
{
    if (boardSize != defaultBoardSize || moves.size() < 3 || toString(moves[0]) != "h8")
        return std::nullopt;
    for (const Symmetry symmetry : allSymmetries) {
        const std::string second = toString(transformed(moves[1], symmetry, boardSize));
        const std::string third = toString(transformed(moves[2], symmetry, boardSize));
        for (int index = 0; index < count; ++index) {
            if (second == (index < directOpenings ? "h9" : "i9") && third == namedOpenings[index].thirdMove)
                return RenjuOpening{index};
        }
    }
    return std::nullopt;
}

std::vector<Move> RenjuOpening::moves() const
{
    return parseMoves(
               std::string(index < directOpenings ? "h8h9" : "h8i9").append(namedOpenings[index].thirdMove))
        .moves;
}

QString RenjuOpening::code() const
{
    return (index < directOpenings ? "D" : "I") + QString::number(index % directOpenings + 1);
}

QString RenjuOpening::name() const
{
    return code() + u' ' + tr(namedOpenings[index].name);
}

} // namespace wuzi
