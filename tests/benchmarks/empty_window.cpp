#include <QApplication>
#include <QMainWindow>

/// What start-up is compared with: a window of Wuzi's size with nothing in it.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1000, 760);
    window.show();
    return QApplication::exec();
}
