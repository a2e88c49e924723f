#include "ui/board/board_widget.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace wuzi;

namespace {

/// Before each repaint, the stones on `changing` take the other colour.
void timeRepaints(const char* name, BoardWidget& widget, const std::vector<Point>& changing)
{
    QApplication::processEvents();
    std::vector<double> times(201);
    for (double& time : times) {
        BoardScene scene = widget.scene();
        for (const Point point : changing)
            scene.board.set(point, opponent(scene.board.at(point)));
        widget.setScene(scene);
        QElapsedTimer timer;
        timer.start();
        widget.repaint();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    QTextStream(stdout) << name << ": " << times[times.size() / 2] << " ms" << Qt::endl;
}

/// Each step of a five that lights up draws the board anew.
void timeLighting(BoardWidget& widget)
{
    const BoardScene plain = widget.scene();
    BoardScene scene = plain;
    qint64 slowest = 0;
    for (int column = 0; column < 5; ++column) {
        scene.winningLine.push_back({column, column});
        widget.setScene(scene);
        QElapsedTimer timer;
        timer.start();
        widget.repaint();
        slowest = std::max(slowest, timer.nsecsElapsed());
    }
    widget.setScene(plain);
    QTextStream(stdout) << "the slowest step of a five lighting up: " << static_cast<double>(slowest) / 1e6
                        << " ms" << Qt::endl;
}

} // namespace

/// Repaints the whole of a board widget that fills a 4K screen, with a stone on every point.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    BoardScene scene;
    std::vector<Point> all;
    for (const Point point : scene.board.points()) {
        scene.board.set(point, scene.board.stoneCount() % 2 == 0 ? Stone::Black : Stone::White);
        scene.moveNumbers[point] = scene.board.stoneCount();
        all.push_back(point);
    }
    BoardWidget widget;
    widget.setScene(scene);
    widget.resize(3840, 2160);
    widget.show();
    timeRepaints("one stone changed", widget, {scene.board.centre()});
    timeRepaints("all stones changed", widget, all);
    timeLighting(widget);
    widget.setBoardStyle({.showsMoveNumbers = true});
    timeRepaints("one stone changed, with move numbers", widget, {scene.board.centre()});
}
