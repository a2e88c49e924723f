#include "core/record/formats/encodings.h"

#include <QTextCodec>

namespace wuzi {

QByteArray encodingNamed(const QByteArray& name)
{
    const QByteArray upper = name.trimmed().toUpper();
    if (upper.startsWith("GB") || upper == "CP936" || upper == "EUC-CN")
        return "GB18030";
    if (upper == "CP950" || upper == "WINDOWS-950")
        return "Big5";
    const QTextCodec* codec = QTextCodec::codecForName(upper);
    return codec ? codec->name() : "";
}

Codec::Codec(const QByteArray& name)
    : m_codec(QTextCodec::codecForName(encodingNamed(name).isEmpty() ? "UTF-8" : encodingNamed(name))),
      m_isUnicode(m_codec->name().startsWith("UTF"))
{
}

QString Codec::decode(QByteArrayView bytes)
{
    QTextCodec::ConverterState state(QStringConverter::Flag::Stateless);
    if (m_isUnicode) {
        QString text = m_codec->toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
        m_hasMetBadText |= state.invalidChars > 0;
        return text;
    }
    // These codecs count no faults, and drop half a character at the end unless something follows it.
    const QByteArray padded = bytes.toByteArray() + ' ';
    QString text = m_codec->toUnicode(padded.constData(), static_cast<int>(padded.size()), &state);
    if (text.endsWith(u' '))
        text.chop(1);
    m_hasMetBadText |= text.contains(QChar::ReplacementCharacter);
    return text;
}

QByteArray Codec::encode(const QString& text) const
{
    return m_codec->fromUnicode(text);
}

PartDecoder::PartDecoder(const QByteArray& name)
    : m_decoder(QTextCodec::codecForName(name)->makeDecoder()), m_isUnicode(name.startsWith("UTF"))
{
}

PartDecoder::~PartDecoder() = default;

QString PartDecoder::decode(const QByteArray& bytes)
{
    QString text = m_decoder->toUnicode(bytes);
    m_hasMetBadText |= m_isUnicode ? m_decoder->hasFailure() : text.contains(QChar::ReplacementCharacter);
    return text;
}

} // namespace wuzi
