#include "core/client/engine_options.h"

#include "core/record/move_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {

std::optional<EngineOptions::Info> EngineOptions::Info::parse(const QString& line)
{
    // People copy such lines from an engine's manual, with the command's name.
    static const QRegularExpression form(R"(\A(?i:INFO +)?+([\w.-]+) +(\S.*)\z)");
    const QString text = QString(line).replace(u'\t', u' ').trimmed();
    const auto match = form.match(text);
    if (!match.hasMatch() || printable(text) != text)
        return std::nullopt;
    return Info{match.captured(1), match.captured(2)};
}

QString EngineOptions::argumentLine() const
{
    QStringList words;
    for (QString word : arguments) {
        word.replace(u'"', R"(""")");
        words << (std::ranges::any_of(word, [](QChar each) { return each.isSpace(); }) ? u'"' + word + u'"'
                                                                                       : word);
    }
    return words.join(u' ');
}

QString EngineOptions::valueOf(QStringView key) const
{
    QString value;
    for (const Info& info : infos) {
        if (info.key.compare(key, Qt::CaseInsensitive) == 0)
            value = info.value;
    }
    return value;
}

} // namespace wuzi
