#include "core/preparation/live_analysis.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/study/threats.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTextStream>

#include <algorithm>

using namespace wuzi;

namespace {

void printTimes(const char* what, std::vector<qint64> times)
{
    std::ranges::sort(times);
    QTextStream(stdout) << what << ": median " << times[times.size() / 2] << " ms, worst " << times.back()
                        << " ms, of " << times.size() << '\n';
}

} // namespace

/// On every tenth shipped puzzle: how soon analysis first answers, and how the judge fares with the moves
/// that a player might try, which are those that make a three or a four, or that meet one.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Puzzles puzzles = shippedPuzzles();
    LiveAnalysis analyser;
    std::vector<qint64> firstAnswers;
    std::vector<qint64> judgements;
    int undecided = 0;
    QElapsedTimer timer;
    for (std::size_t index = 0; index < puzzles.size(); index += 10) {
        const Position& position = puzzles[index].position;
        timer.start();
        analyser.analyse({position, 3});
        while (analyser.report().lines.empty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        firstAnswers.push_back(timer.elapsed());
        analyser.stop();

        const auto threats = [&](const Position& each) {
            return std::pair(standingThreats(each, Stone::Black).size(),
                             standingThreats(each, Stone::White).size());
        };
        for (const Point point : position.board().points()) {
            if (position.check(point) || threats(afterMove(position, point)) == threats(position))
                continue;
            timer.start();
            undecided += judgeMove(puzzles[index], point).kind == Judgement::Kind::Undecided ? 1 : 0;
            judgements.push_back(timer.elapsed());
        }
    }
    printTimes("first analysis", firstAnswers);
    printTimes("judging a move", judgements);
    QTextStream(stdout) << "undecided: " << undecided << '\n';
}
