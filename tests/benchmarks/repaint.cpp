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
    widget.setBoardStyle({.showsMoveNumbers = true});
    timeRepaints("one stone changed, with move numbers", widget, {scene.board.centre()});
}
