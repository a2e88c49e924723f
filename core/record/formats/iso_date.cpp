#include "core/record/formats/iso_date.h"

#include <QRegularExpression>

namespace wuzi {

QString isoDate(const QString& written)
{
    static const QRegularExpression form(R"(^\s*([\d?]{4})(?:[-./]([\d?]{0,2})(?:[-./]([\d?]{0,2}))?)?\s*$)");
    const auto match = form.match(written);
    if (!match.hasMatch())
        return written;
    QStringList known;
    for (const QString& part : match.capturedTexts().sliced(1)) {
        if (part.toInt() == 0)
            break;
        known << part.rightJustified(2, u'0');
    }
    return known.join(u'-');
}

} // namespace wuzi
