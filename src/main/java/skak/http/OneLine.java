package skak.http;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.constraints.Pattern;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.hibernate.validator.constraints.CodePointLength;

/** Requires a line of up to 100 characters, with no control characters, line breaks or unpaired surrogates. */
@CodePointLength(max = 100, message = "may have at most {max} characters")
@Pattern(regexp = OneLine.TEXT, message = "must be one line of text with no control characters")
@Constraint(validatedBy = {})
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.TYPE_USE})
public @interface OneLine {
    String TEXT = "[^\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]*";

    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
