#include "core/match/engine_report.h"

#include "core/record/move_text.h"
#include "core/rules/symmetry.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

/// Engines differ on where their letters and numbers count from, so the move that was played has to tell.
std::vector<Move> lineStartingWith(Move played, const std::vector<Move>& written, const Position& position)
{
    const int size = position.board().size();
    for (const Symmetry symmetry : allSymmetries) {
        if (written.empty() || transformed(written.front(), symmetry, size) != played)
            continue;
        std::vector<Move> line;
        Position after = position;
        for (const Move move : written) {
            if (after.check(transformed(move, symmetry, size)))
                break;
            after.play(line.emplace_back(transformed(move, symmetry, size)));
        }
        // A move on an axis fits several ways, and then only it is certain.
        const auto fits = [&](Symmetry other) { return transformed(written.front(), other, size) == played; };
        return std::ranges::count_if(allSymmetries, fits) == 1 && !line.empty() ? line : std::vector{played};
    }
    return {};
}

} // namespace

EngineReport EngineReport::read(const QStringList& messages, const Position& position, Move played)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression depth(R"(\bdep(?:th)?[ =](\d+))", anyCase);
    static const QRegularExpression evaluation(R"(\b(?:eval|ev|val|score)[ =]([-+]?[mv]?\d+))", anyCase);
    static const QRegularExpression points(R"((?:\||\bpv|\b(?:best)?line) ((?: *[a-v]\d\d?)+)$)", anyCase);
    EngineReport report{.line = {played}};
    for (const QString& message : messages) {
        if (const auto match = depth.match(message); match.hasMatch())
            report.depth = match.captured(1);
        if (const auto match = evaluation.match(message); match.hasMatch())
            report.evaluation = match.captured(1);
        if (auto line =
                lineStartingWith(played, readMoves(points.match(message).captured(1)).moves, position);
            !line.empty())
            report.line = std::move(line);
    }
    return report;
}

} // namespace wuzi
