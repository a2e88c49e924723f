#include "core/record/formats/encodings.h"

#include <QStringDecoder>

namespace wuzi {

QByteArray encodingNamed(const QByteArray& name)
{
    const QByteArray upper = name.trimmed().toUpper();
    if (upper.startsWith("GB") || upper == "CP936" || upper == "EUC-CN")
        return "GB18030";
    const QStringDecoder decoder(upper.constData());
    return !upper.isEmpty() && decoder.isValid() ? decoder.name() : "";
}

} // namespace wuzi
