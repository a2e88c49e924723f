#include "core/engine/opening/opening_judge.h"
#include "core/game/game_setup.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTextStream>

using namespace wuzi;

/// bench_openings NAME GAMES: self-play under a protocol, to show whether either seat is favoured.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Protocol protocol = OpeningChoice::parse(QCoreApplication::arguments().value(1)).value().protocol;
    const int games = QCoreApplication::arguments().value(2).toInt();
    const Variant variant{isForRenju(protocol) ? Rule::Renju : Rule::Standard};
    double firstSeat = 0;
    double black = 0;
    qint64 slowestStep = 0;
    QSet<QString> openings;
    std::uint64_t seed = 0;
    for (int game = 0; game < games; ++game) {
        // By the colour that each began with.
        std::array<Search, 2> seats{Search(std::size_t{4} << 20), Search(std::size_t{4} << 20)};
        Opening opening(protocol);
        const auto holderOf = [&](Stone colour) -> Search& {
            return seats[(colour == Stone::White) != opening.isSwapped() ? 1 : 0];
        };
        Position position(variant);
        QString stones;
        while (!opening.isOver()) {
            QElapsedTimer timer;
            timer.start();
            const OpeningAct act =
                judgeOpening(position, opening, holderOf(opening.step().actor), {60'000, ++seed});
            slowestStep = std::max(slowestStep, timer.elapsed());
            opening.apply(act);
            if (act.kind == OpeningAct::Kind::Place) {
                position.play(act.point);
                stones += QString("%1,%2 ").arg(act.point.column).arg(act.point.row);
            }
        }
        openings << stones;
        while (!position.outcome().isOver())
            position.play(*holderOf(position.toMove()).run({position, {.nodes = 10'000}}).bestMove());
        const Stone winner = position.outcome().winner;
        const double blacksPoint = winner == Stone::None ? 0.5 : static_cast<double>(winner == Stone::Black);
        black += blacksPoint;
        firstSeat += opening.isSwapped() ? 1 - blacksPoint : blacksPoint;
    }
    QTextStream(stdout) << "first seat " << 100 * firstSeat / games << "%, Black " << 100 * black / games
                        << "%, different openings " << openings.size() << ", slowest step " << slowestStep
                        << " ms\n";
}
