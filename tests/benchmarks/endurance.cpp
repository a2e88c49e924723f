// Memory over many games, and the longest that any event holds the interface thread.

#include "tests/sturdiness/monkey.h"
#include "tests/support/new_game.h"

#include <QElapsedTimer>

#include <iostream>

using namespace wuzi;

namespace {

class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        // The receiver may not outlive its event.
        const char* kind = receiver->metaObject()->className();
        QElapsedTimer timer;
        timer.start();
        const bool isTaken = QApplication::notify(receiver, event);
        if (timer.elapsed() > longest) {
            longest = timer.elapsed();
            slowestReceiver = kind;
        }
        return isTaken;
    }

    qint64 longest = 0;
    const char* slowestReceiver = "";
};

void timeEvents(TimedApplication& application, int actions)
{
    constexpr qint64 allowedMilliseconds = 50;
    test::Monkey monkey(1);
    qint64 worst = 0;
    int slow = 0;
    for (int count = 0; count < actions; ++count) {
        application.longest = 0;
        const QString deed = monkey.act();
        worst = std::max(worst, application.longest);
        if (application.longest > allowedMilliseconds)
            std::cout << ++slow << ". " << application.longest << " ms in " << application.slowestReceiver
                      << ": " << deed.toStdString() << std::endl;
    }
    std::cout << slow << " of " << actions << " actions had a slow event; the longest took " << worst
              << " ms\n";
}

void playGames(int games)
{
    const QTemporaryDir folder;
    test::WindowFixture program(folder, [](QSettings& settings) { return localPlayers(settings, {}); });
    program.action("Sound")->setChecked(false);
    QEventLoop loop;
    QObject::connect(&program.model, &GameModel::gameEnded, &loop, &QEventLoop::quit);
    for (int game = 1; game <= games; ++game) {
        program.model.start(test::newGame(GameSetup{{}, PlayerChoice::computer(5), PlayerChoice::computer(2)},
                                          QDateTime::currentDateTime()));
        loop.exec();
        if (rusage usage{}; game % 100 == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            std::cout << game << " games: at most " << usage.ru_maxrss << " KiB resident" << std::endl;
    }
}

} // namespace

int main(int argc, char** argv)
{
    TimedApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    if (words.value(1) == u"games")
        playGames(words.value(2).toInt());
    else if (words.value(1) == u"events")
        timeEvents(application, words.value(2).toInt());
    else
        std::cerr << "Usage: bench_endurance games N | events N\n";
}
