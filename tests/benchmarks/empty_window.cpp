#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

/// What start-up is compared with: a window of Wuzi's size with nothing in it. Given a word, it has one menu
/// of that name, which shows what any text costs.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    if (argc > 1)
        window.menuBar()->addMenu(argv[1]);
    window.resize(1200, 800);
    window.show();
    return QApplication::exec();
}
