#include "ui/board/board_widget.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace wuzi;

namespace {

double medianRepaintMilliseconds(BoardWidget& widget)
{
    std::vector<double> times(201);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        widget.repaint();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

/// Repaints the whole of a board widget that fills a 4K screen, with a stone on every point.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    BoardScene scene;
    for (const Point point : scene.board.points()) {
        scene.board.set(point, scene.board.stoneCount() % 2 == 0 ? Stone::Black : Stone::White);
        scene.moveNumbers[point] = scene.board.stoneCount();
    }
    BoardWidget widget;
    widget.setScene(scene);
    widget.resize(3840, 2160);
    widget.show();
    for (const bool showsNumbers : {false, true}) {
        widget.setBoardStyle({.showsMoveNumbers = showsNumbers});
        QApplication::processEvents();
        QTextStream(stdout) << (showsNumbers ? "with move numbers: " : "stones alone: ")
                            << medianRepaintMilliseconds(widget) << " ms" << Qt::endl;
    }
}
