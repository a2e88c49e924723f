#include "core/gomocup/serve.h"
#include "core/support/line_reader.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTextStream>

int main(int argc, char** argv)
{
    using namespace wuzi;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WUZI_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Wuzi's engine. It speaks the Gomocup protocol on standard input and "
                                     "output; try ABOUT, START 15, BEGIN.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"network", "Play with the weights in FILE, instead of the built-in ones.", "FILE"});
    parser.process(application);

    SearchParts parts;
    try {
        if (parser.isSet("network"))
            parts.network = loadNetwork(parser.value("network").toStdU16String());
    } catch (const std::exception& error) {
        QTextStream(stderr) << error.what() << Qt::endl;
        return 1;
    }

    QTextStream out(stdout);
    gomocup::Brain brain([&](const QString& line) { out << line << Qt::endl; },
                         QRandomGenerator::global()->generate64(), parts);
    LineReader input(gomocup::Brain::maxLineLength);
    gomocup::serve(brain, [&] { return input.next(); });
}
