#include "core/play/adviser.h"

#include "core/engine/advice.h"
#include "core/record/move_text.h"

namespace wuzi {
namespace {

constexpr std::size_t hintTableBytes = std::size_t{4} << 20;
/// About half a second. Counting nodes makes a hint as good on a slow machine as on a fast one.
constexpr std::uint64_t hintNodes = 400'000;

struct Advice {
    Move move;
    std::optional<MoveReason> reason;
    bool isLost = false;
};

QString sentenceFor(const Advice& hint)
{
    const QString point = toQString(hint.move);
    if (hint.move.isPass())
        return Adviser::tr("Hint: your best move is to pass.");
    if (hint.isLost && !hint.reason)
        return Adviser::tr("Hint: there is no defence. %1 lasts longest.").arg(point);
    if (!hint.reason)
        return Adviser::tr("Hint: try %1.").arg(point);
    switch (*hint.reason) {
    case MoveReason::MakesFive: return Adviser::tr("Hint: %1 makes five.").arg(point);
    case MoveReason::BlocksFour: return Adviser::tr("Hint: %1 blocks a four.").arg(point);
    case MoveReason::StartsForcedWin: return Adviser::tr("Hint: %1 starts a forced win.").arg(point);
    case MoveReason::StopsThree: return Adviser::tr("Hint: %1 stops a three.").arg(point);
    }
    return {};
}

} // namespace

Adviser::Adviser(const GameModel& model, QObject* parent)
    : QObject(parent), m_model(model), m_thinker(hintTableBytes)
{
    connect(&model, &GameModel::changed, this, [this] { m_thinker.cancel(); });
}

void Adviser::requestHint()
{
    if (isBusy() || m_model.outcome().isOver())
        return;
    m_thinker.run(
        [this, position = m_model.position()](const std::stop_token& stop) {
            const SearchReport report = m_thinker.search({position, {.nodes = hintNodes}}, stop);
            const Move move = report.bestMove().value_or(Move::pass());
            return Advice{move, stop.stop_requested() ? std::nullopt : reasonFor(position, move),
                          !report.lines.empty() && report.lines.front().score.isLoss()};
        },
        [this](const Advice& hint) { emit hintReady(hint.move, sentenceFor(hint)); });
}

} // namespace wuzi
